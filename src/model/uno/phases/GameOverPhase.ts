import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * It asks nothing, and no phase follows.
 */
export class GameOverPhase extends RoundPhase {
  public advance(): this {
    return this;
  }
}
