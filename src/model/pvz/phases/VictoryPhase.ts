import { injectable } from 'inversify';
import { ONLY_SEAT } from '../../core/realtime/RealTimeGame.js';
import type { Seat } from '../../core/Seat.js';
import { Phase } from '../Phase.js';
import { EndPhase } from './EndPhase.js';

/**
 * @pattern State ConcreteState
 * The garden has held: nothing moves any more.
 */
@injectable()
export class VictoryPhase extends EndPhase {
  public readonly name: Phase = Phase.Victory;
  protected readonly winner: Seat | null = ONLY_SEAT;
}
