import { ContainerModule } from 'inversify';
import { RealTimePlayout } from '../../controller/core/realtime/RealTimePlayout.js';
import { PLAYOUT } from '../../controller/core/simulation/Playout.js';
import { MANUAL } from '../../view/core/play/Manual.js';
import { NARRATOR } from '../../view/core/play/Narrator.js';
import { COMMENTATOR } from '../../view/core/realtime/Commentator.js';
import { PvzManual } from '../../view/pvz/manual/PvzManual.js';
import { PvzCommentator } from '../../view/pvz/moves/PvzCommentator.js';
import { PvzNarrator } from '../../view/pvz/story/PvzNarrator.js';
import { GAME_FORMAT } from '../core/files/GameFormat.js';
import type { GameParts } from '../core/games/GameLauncher.js';
import { PvzFormat } from './PvzFormat.js';
import { bindPvzModel, PVZ_STRATEGIES } from './pvzModel.js';

/** Which class stands behind each interface when the game is Plants vs Zombies. */
export const pvzParts: GameParts = {
  module: new ContainerModule(({ bind, rebind }) => {
    // Model
    bindPvzModel(bind);

    // View
    bind(NARRATOR).to(PvzNarrator);
    bind(COMMENTATOR).to(PvzCommentator);
    bind(MANUAL).to(PvzManual);

    // Controller
    rebind(PLAYOUT).to(RealTimePlayout);

    // Files
    bind(GAME_FORMAT).to(PvzFormat);
  }),

  strategies: PVZ_STRATEGIES,
  suggester: 'expert',
  adviser: 'expert',
};
