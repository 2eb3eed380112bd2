import type { GameResult } from '../../core/GameResult.js';
import { ONLY_SEAT } from '../../core/realtime/RealTimeGame.js';
import type { Seat } from '../../core/Seat.js';
import { TICKS_PER_SECOND } from '../figures.js';
import type { GameManager } from '../garden/GameManager.js';
import { GamePhase } from './GamePhase.js';

/** What the two endings share. */
export abstract class EndPhase extends GamePhase {
  protected abstract readonly winner: Seat | null;

  public override result({ now, level, kills, mowers }: GameManager): GameResult {
    const measures = {
      seconds: now / TICKS_PER_SECOND,
      waves: level.wave,
      kills,
      mowers: mowers.members.filter((mower) => !mower.isRunning).length,
    };
    return { winner: this.winner, firstSeat: ONLY_SEAT, measures };
  }
}
