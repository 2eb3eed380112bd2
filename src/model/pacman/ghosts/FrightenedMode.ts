import type { FlashingMode } from './FlashingMode.js';
import { FleeingMode } from './FleeingMode.js';
import { GhostState } from './GhostState.js';
import type { Modes } from './Modes.js';

/**
 * @pattern State ConcreteState
 * After an energizer the ghost is a steady blue, until it starts to flash.
 */
export class FrightenedMode extends FleeingMode {
  public readonly name: GhostState = GhostState.Frightened;

  /** @guard Flashing fin du temps bleu */
  public override flash(modes: Modes): FlashingMode {
    return modes.flashing;
  }
}
