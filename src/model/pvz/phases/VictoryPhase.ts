import { GamePhase } from './GamePhase.js';

/**
 * @pattern State ConcreteState
 * The garden has held: nothing moves any more.
 */
export class VictoryPhase extends GamePhase {
  public readonly name = 'victory';
}
