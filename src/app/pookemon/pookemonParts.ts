import { ContainerModule } from 'inversify';
import { MOVE_READER } from '../../controller/core/play/MoveReader.js';
import { PookemonMoveReader } from '../../controller/pookemon/full/PookemonMoveReader.js';
import { GAME_FACTORY } from '../../model/core/GameFactory.js';
import { PookemonGameFactory } from '../../model/pookemon/full/PookemonGameFactory.js';
import { ClassicPlayer } from '../../model/pookemon/full/strategies/ClassicPlayer.js';
import { ExpertStrategy } from '../../model/pookemon/full/strategies/expert/ExpertStrategy.js';
import { TUNED_WEIGHTS, WEIGHTS } from '../../model/pookemon/full/strategies/expert/Weights.js';
import { RandomPlayer } from '../../model/pookemon/full/strategies/RandomPlayer.js';
import { TableSetter } from '../../model/pookemon/full/TableSetter.js';
import { BOARD_PAINTER } from '../../view/core/play/BoardPainter.js';
import { MANUAL } from '../../view/core/play/Manual.js';
import { NARRATOR } from '../../view/core/play/Narrator.js';
import { PROMPTER } from '../../view/core/play/Prompter.js';
import { PookemonBoardPainter } from '../../view/pookemon/full/board/PookemonBoardPainter.js';
import { PookemonManual } from '../../view/pookemon/full/manual/PookemonManual.js';
import { PookemonPrompter } from '../../view/pookemon/full/prompt/PookemonPrompter.js';
import { PookemonNarrator } from '../../view/pookemon/full/story/PookemonNarrator.js';
import { GAME_FORMAT } from '../../storage/core/GameFormat.js';
import type { GameParts } from '../core/GameLauncher.js';
import { PookemonFormat } from '../../storage/pookemon/PookemonFormat.js';
import { TracingTableSetter } from '../../controller/pookemon/full/TracingTableSetter.js';

/** Which class stands behind each interface when the game is POOkemon. */
export const pookemonParts: GameParts = {
  module: new ContainerModule(({ bind }) => {
    // Model
    bind(GAME_FACTORY).to(PookemonGameFactory);
    bind(TableSetter).toSelf();
    bind(WEIGHTS).toConstantValue(TUNED_WEIGHTS);

    // View
    bind(BOARD_PAINTER).to(PookemonBoardPainter);
    bind(NARRATOR).to(PookemonNarrator);
    bind(PROMPTER).to(PookemonPrompter);
    bind(MANUAL).to(PookemonManual);

    // Controller
    bind(MOVE_READER).to(PookemonMoveReader);

    // Files
    bind(GAME_FORMAT).to(PookemonFormat);
  }),

  tracingModule: new ContainerModule(({ rebind }) => {
    rebind(TableSetter).to(TracingTableSetter);
  }),

  strategies: { classic: ClassicPlayer, random: RandomPlayer, expert: ExpertStrategy },
  suggester: 'classic',
  adviser: 'expert',
};
