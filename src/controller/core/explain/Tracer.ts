import { injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { EventPublisher } from '../../../patterns/observer/EventPublisher.js';
import type { Trace } from '../../../view/core/explain/Trace.js';
import { className } from './className.js';
import { onChange } from './spyOn.js';

/** What a transition is told under, where the class of its context does not say enough. */
type Labels = Readonly<{ by?: string; method?: string; whose?: string }>;

/** Reports what the patterns do: to `--explain`, to `--sequence`, and to the recorder of the defence's turn. */
@injectable()
export class Tracer extends EventPublisher<Trace<GameTypes>> {
  private isHushed = false;

  public override notify(trace: Trace<GameTypes>): void {
    if (!this.isHushed) super.notify(trace);
  }

  /** Reports each change of the field in which a context keeps its state. */
  public followState(context: object, field: string, labels: Labels = {}): void {
    onChange(context, field, (from, to) => {
      const states = { from: className(from), to: className(to) };
      this.notify({ kind: 'transition', by: className(context), ...labels, ...states });
    });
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
