import { injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { EventPublisher } from '../../../patterns/observer/EventPublisher.js';
import type { Trace } from '../../../view/core/explain/Trace.js';
import { className } from './className.js';

/** Collects the reports of the tracing decorators, for the views that explain a game. */
@injectable()
export class Tracer extends EventPublisher<Trace<GameTypes>> {
  private isHushed = false;

  public override notify(trace: Trace<GameTypes>): void {
    if (!this.isHushed) super.notify(trace);
  }

  /** The same strategy, which reports each decision. One that has no class of its own goes by the name of its `player`. */
  public trace(strategy: GameStrategy<GameTypes>, player = ''): GameStrategy<GameTypes> {
    const name = 'name' in strategy ? String(strategy.name) : className(strategy); // A file has a name.
    const by = name === 'Object' || name === '' ? player : name;
    return {
      decide: (situation) => {
        const decision = this.askQuietly(strategy, situation);
        this.notify({ kind: 'decision', by, decision });
        return decision;
      },
    };
  }

  /** The same strategy, which reports nothing: a suggestion is not part of the game. */
  public hush(strategy: GameStrategy<GameTypes>): GameStrategy<GameTypes> {
    return { decide: (situation) => this.askQuietly(strategy, situation) };
  }

  /** What a factory makes for a game that a strategy only imagines is not to be told. */
  private askQuietly(
    strategy: GameStrategy<GameTypes>,
    situation: Situation<GameTypes>,
  ): Decision<GameTypes> {
    this.isHushed = true;
    try {
      return strategy.decide(situation);
    } finally {
      this.isHushed = false;
    }
  }
}
