import { injectable } from 'inversify';
import { FleeingMode } from './FleeingMode.js';
import { GhostState } from './GhostState.js';

/**
 * @pattern State ConcreteState
 * After an energizer the ghost is a steady blue, until it starts to flash.
 */
@injectable()
export class FrightenedMode extends FleeingMode {
  public readonly name: GhostState = GhostState.Frightened;

  /** @guard FrightenedEnd fin du temps bleu */
  public override flash(): GhostState.FrightenedEnd {
    return GhostState.FrightenedEnd;
  }
}
