import { EnteringStage } from './EnteringStage.js';
import type { GhostPenState } from './GhostPenState.js';
import { LeavingStage } from './LeavingStage.js';
import type { PenStage } from './PenStage.js';
import { RoamingStage } from './RoamingStage.js';
import { WaitingStage } from './WaitingStage.js';

/** One object for each stage, so that a stage can name its successor without building it. */
export class Stages {
  public readonly waiting: WaitingStage = new WaitingStage();
  public readonly leaving: LeavingStage = new LeavingStage();
  public readonly roaming: RoamingStage = new RoamingStage();
  public readonly entering: EnteringStage = new EnteringStage();

  public named(state: GhostPenState): PenStage {
    return [this.leaving, this.roaming, this.entering].find((stage) => stage.name === state) ?? this.waiting;
  }
}
