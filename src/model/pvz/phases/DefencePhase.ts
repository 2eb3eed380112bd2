import { injectable } from 'inversify';
import { seconds } from '../figures.js';
import type { GameManager } from '../garden/GameManager.js';
import { Gardener } from '../garden/Gardener.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import { GamePhase } from './GamePhase.js';

/** A strategy acts three times a second or so, as a quick human does. */
const DECISION_PERIOD = seconds(0.3);

/**
 * @pattern State ConcreteState
 * The only phase in which time passes: the player plants, and the zombies come.
 */
@injectable()
export class DefencePhase extends GamePhase {
  public readonly name: Phase = Phase.Defence;

  /**
   * @guard Defeat un zombie atteint la maison
   * @guard Victory la dernière vague est passée, et aucun zombie hostile ne reste
   */
  public override tick(game: GameManager): Phase.Defence | Phase.Victory | Phase.Defeat {
    game.tick();
    const { intruder, isBeaten } = game.horde;
    if (intruder) {
      game.announce({ kind: 'game-lost', ...intruder.mention() });
      return Phase.Defeat;
    }
    if (!isBeaten || !game.level.isExhausted) return Phase.Defence;
    game.announce({ kind: 'game-won' });
    return Phase.Victory;
  }

  /** A strategy with nothing to collect and nothing to plant is not asked. */
  public override choices(game: GameManager): Move[] {
    if (game.now % DECISION_PERIOD !== 0) return [];
    const moves = new Gardener(game).moves();
    return moves.some(({ kind }) => kind !== 'shovel') ? [{ kind: 'wait' }, ...moves] : [];
  }

  public override refusalOf(move: Move, game: GameManager): Refusal | null {
    const gardener = new Gardener(game);
    if (move.kind === 'plant') return gardener.refusalToPlant(move.plant, move);
    if (move.kind === 'shovel') return gardener.refusalToShovel(move);
    if (move.kind === 'collect') return gardener.refusalToCollect(move.id);
    return move.kind === 'wait' ? null : { kind: 'not-now' };
  }

  public override play(move: Move, game: GameManager): Phase.Defence {
    const gardener = new Gardener(game);
    if (move.kind === 'plant') gardener.plant(move.plant, move);
    if (move.kind === 'shovel') gardener.shovel(move);
    if (move.kind === 'collect') gardener.collect(move.id);
    return Phase.Defence;
  }
}
