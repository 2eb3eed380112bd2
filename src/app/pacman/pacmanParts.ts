import { ContainerModule } from 'inversify';
import { PLAYOUT } from '../../controller/core/playout/Playout.js';
import { RealTimePlayout } from '../../controller/core/realtime/RealTimePlayout.js';
import { TERMINAL_CONTROLLER } from '../../controller/core/realtime/TerminalController.js';
import { PacManTerminalController } from '../../controller/pacman/full/PacManTerminalController.js';
import { TracingBoardFactory } from '../../controller/pacman/full/TracingBoardFactory.js';
import { REAL_TIME_GAME_FACTORY } from '../../model/core/realtime/RealTimeGameFactory.js';
import { FullBoardFactory } from '../../model/pacman/full/FullBoardFactory.js';
import { PacManGameFactory } from '../../model/pacman/full/PacManGameFactory.js';
import { ExpertStrategy } from '../../model/pacman/full/strategies/expert/ExpertStrategy.js';
import { RandomStrategy } from '../../model/pacman/full/strategies/RandomStrategy.js';
import { GAME_FORMAT } from '../../storage/core/GameFormat.js';
import { OPTION_FILE_READER } from '../../storage/core/OptionFileReader.js';
import { MazeFormat } from '../../storage/pacman/MazeFormat.js';
import { PacManFormat } from '../../storage/pacman/PacManFormat.js';
import { MANUAL } from '../../view/core/play/Manual.js';
import { NARRATOR } from '../../view/core/play/Narrator.js';
import { COMMENTATOR } from '../../view/core/realtime/Commentator.js';
import { EventLog } from '../../view/core/realtime/EventLog.js';
import { LOG_VIEW } from '../../view/core/realtime/LogView.js';
import { PacManManual } from '../../view/pacman/full/manual/PacManManual.js';
import { PacManNarrator } from '../../view/pacman/full/story/PacManNarrator.js';
import { NodeScreen } from '../../view/pacman/full/terminal/NodeScreen.js';
import { CHARACTER_SCREEN } from '../../view/pacman/full/text/CharacterScreen.js';
import { FRAMED_VIEW } from '../../view/pacman/full/text/FramedView.js';
import { TerminalView } from '../../view/pacman/full/text/TerminalView.js';
import type { GameParts } from '../core/GameLauncher.js';

/** Which class stands behind each interface when the game is Pac-Man. */
export const pacmanParts: GameParts = {
  module: new ContainerModule(({ bind, rebind }) => {
    // Model
    bind(REAL_TIME_GAME_FACTORY).to(PacManGameFactory);
    bind(FullBoardFactory).toSelf();

    // View
    bind(NARRATOR).to(PacManNarrator);
    bind(COMMENTATOR).to(PacManNarrator);
    bind(MANUAL).to(PacManManual);
    bind(LOG_VIEW).to(EventLog);
    bind(FRAMED_VIEW).to(TerminalView);
    bind(CHARACTER_SCREEN).to(NodeScreen);

    // Controller
    bind(TERMINAL_CONTROLLER).to(PacManTerminalController);
    rebind(PLAYOUT).to(RealTimePlayout);

    // Files
    bind(GAME_FORMAT).to(PacManFormat);
    bind(OPTION_FILE_READER).to(MazeFormat);
  }),

  // Loaded for `--explain` alone.
  tracingModule: new ContainerModule(({ rebind }) => {
    rebind(FullBoardFactory).to(TracingBoardFactory);
  }),

  strategies: { expert: ExpertStrategy, random: RandomStrategy },
  suggester: 'expert',
  adviser: 'expert',
  viewMembers: `frames pacMan ghosts scoreboard bonus timetable fright house layout maze level isFrightOn
    isBlocked tile speed x y direction intention type state penState isEdible isDangerous elroy target()
    path() score spareLives isActive framesLeft dotCounters globalCounter noDotTimer value limit corridors
    pacManStart bonusPoint rows hasRows() width height numberOfDots tileAt() neighbour() isOpen() exits()
    positionsOf() rows() isWall hasDot hasBigDot ghostCanGoUp isTunnel sign cells cellAt() distancesFrom()
    distance() doorPoint doorstep lastRow ceiling floor seat() speeds elroyDots blueFrames flashingFrames
    phases noDotLimit number clearDot()`,
};
