import { injectable } from 'inversify';
import type { Seat } from '../../core/Seat.js';
import { Phase } from '../Phase.js';
import { EndPhase } from './EndPhase.js';

/**
 * @pattern State ConcreteState
 * A zombie is in the house: nothing moves any more.
 */
@injectable()
export class DefeatPhase extends EndPhase {
  public readonly name: Phase = Phase.Defeat;
  protected readonly winner: Seat | null = null;
}
