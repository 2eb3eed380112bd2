import { GamePhase } from './GamePhase.js';

/**
 * @pattern State ConcreteState
 * A zombie is in the house: nothing moves any more.
 */
export class DefeatPhase extends GamePhase {
  public readonly name = 'defeat';
}
