import { ContainerModule } from 'inversify';
import { RealTimePlayout } from '../../controller/core/realtime/RealTimePlayout.js';
import { TERMINAL_CONTROLLER } from '../../controller/core/realtime/TerminalController.js';
import { PLAYOUT } from '../../controller/core/simulation/Playout.js';
import { PacManTerminalController } from '../../controller/pacman/PacManTerminalController.js';
import { MANUAL } from '../../view/core/play/Manual.js';
import { NARRATOR } from '../../view/core/play/Narrator.js';
import { COMMENTATOR } from '../../view/core/realtime/Commentator.js';
import { PacManManual } from '../../view/pacman/manual/PacManManual.js';
import { PacManCommentator } from '../../view/pacman/moves/PacManCommentator.js';
import { PacManNarrator } from '../../view/pacman/story/PacManNarrator.js';
import { NodeScreen } from '../../view/pacman/terminal/NodeScreen.js';
import { CHARACTER_SCREEN } from '../../view/pacman/text/CharacterScreen.js';
import { GAME_FORMAT } from '../core/files/GameFormat.js';
import type { GameParts } from '../core/games/GameLauncher.js';
import { OPTION_FILE_READER } from '../core/games/OptionFileReader.js';
import { MazeFormat } from './MazeFormat.js';
import { PacManFormat } from './PacManFormat.js';
import { bindPacManModel, PACMAN_STRATEGIES } from './pacmanModel.js';

/** Which class stands behind each interface when the game is Pac-Man. */
export const pacmanParts: GameParts = {
  module: new ContainerModule(({ bind, rebind }) => {
    // Model
    bindPacManModel(bind);

    // View
    bind(NARRATOR).to(PacManNarrator);
    bind(COMMENTATOR).to(PacManCommentator);
    bind(MANUAL).to(PacManManual);
    bind(CHARACTER_SCREEN).to(NodeScreen);

    // Controller
    bind(TERMINAL_CONTROLLER).to(PacManTerminalController);
    rebind(PLAYOUT).to(RealTimePlayout);

    // Files
    bind(GAME_FORMAT).to(PacManFormat);
    bind(OPTION_FILE_READER).to(MazeFormat);
  }),

  strategies: PACMAN_STRATEGIES,
  suggester: 'expert',
  adviser: 'expert',
};
