import type { Bind } from 'inversify';
import { REAL_TIME_GAME_FACTORY } from '../../model/core/realtime/RealTimeGameFactory.js';
import { ChaseMode } from '../../model/pacman/ghosts/ChaseMode.js';
import { DeadMode } from '../../model/pacman/ghosts/DeadMode.js';
import { EnteringStage } from '../../model/pacman/ghosts/EnteringStage.js';
import { FlashingMode } from '../../model/pacman/ghosts/FlashingMode.js';
import { FrightenedMode } from '../../model/pacman/ghosts/FrightenedMode.js';
import { GHOST_MODE } from '../../model/pacman/ghosts/GhostMode.js';
import { LeavingStage } from '../../model/pacman/ghosts/LeavingStage.js';
import { PEN_STAGE } from '../../model/pacman/ghosts/PenStage.js';
import { RoamingStage } from '../../model/pacman/ghosts/RoamingStage.js';
import { ScatterMode } from '../../model/pacman/ghosts/ScatterMode.js';
import { WaitingStage } from '../../model/pacman/ghosts/WaitingStage.js';
import { PacManGameFactory } from '../../model/pacman/PacManGameFactory.js';
import { BOARD_PHASE } from '../../model/pacman/phases/BoardPhase.js';
import { GameOverPhase } from '../../model/pacman/phases/GameOverPhase.js';
import { InitialPhase } from '../../model/pacman/phases/InitialPhase.js';
import { LevelOverPhase } from '../../model/pacman/phases/LevelOverPhase.js';
import { LifeOverPhase } from '../../model/pacman/phases/LifeOverPhase.js';
import { StartedPhase } from '../../model/pacman/phases/StartedPhase.js';

const PHASES = [InitialPhase, StartedPhase, LevelOverPhase, LifeOverPhase, GameOverPhase];
const MODES = [ScatterMode, ChaseMode, FrightenedMode, FlashingMode, DeadMode];
const STAGES = [WaitingStage, LeavingStage, RoamingStage, EnteringStage];

/** The bindings of the model. They need nothing of Node, so the command line and the page share them. */
export function bindPacManModel(bind: Bind): void {
  bind(REAL_TIME_GAME_FACTORY).to(PacManGameFactory);
  for (const phase of PHASES) bind(BOARD_PHASE).to(phase);
  for (const mode of MODES) bind(GHOST_MODE).to(mode);
  for (const stage of STAGES) bind(PEN_STAGE).to(stage);
}
