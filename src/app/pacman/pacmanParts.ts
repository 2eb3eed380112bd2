import { ContainerModule } from 'inversify';
import { RealTimePlayout } from '../../controller/core/realtime/RealTimePlayout.js';
import { TERMINAL_CONTROLLER } from '../../controller/core/realtime/TerminalController.js';
import { PLAYOUT } from '../../controller/core/simulation/Playout.js';
import { PacmanTerminalController } from '../../controller/pacman/PacmanTerminalController.js';
import { MANUAL } from '../../view/core/play/Manual.js';
import { NARRATOR } from '../../view/core/play/Narrator.js';
import { PacmanManual } from '../../view/pacman/manual/PacmanManual.js';
import { PacmanNarrator } from '../../view/pacman/story/PacmanNarrator.js';
import { NodeScreen } from '../../view/pacman/terminal/NodeScreen.js';
import { CHARACTER_SCREEN } from '../../view/pacman/text/CharacterScreen.js';
import { GAME_FORMAT } from '../core/files/GameFormat.js';
import type { GameParts } from '../core/games/GameLauncher.js';
import { OPTION_FILE_READER } from '../core/games/OptionFileReader.js';
import { MazeFormat } from './MazeFormat.js';
import { PacmanFormat } from './PacmanFormat.js';
import { bindRules, PACMAN_STRATEGIES } from './pacmanRules.js';

/** Which class stands behind each interface when the command runs Pac-Man. The page has its own. */
export const pacmanParts: GameParts = {
  module: new ContainerModule(({ bind, rebind }) => {
    // Model
    bindRules(bind);

    // View
    bind(NARRATOR).to(PacmanNarrator);
    bind(MANUAL).to(PacmanManual);
    bind(CHARACTER_SCREEN).to(NodeScreen);

    // Controller
    bind(TERMINAL_CONTROLLER).to(PacmanTerminalController);
    rebind(PLAYOUT).to(RealTimePlayout);

    // Files
    bind(GAME_FORMAT).to(PacmanFormat);
    bind(OPTION_FILE_READER).to(MazeFormat);
  }),

  strategies: PACMAN_STRATEGIES,
  suggester: 'expert',
  adviser: 'expert',
};
