import { ContainerModule } from 'inversify';
import { INTERLUDE } from '../../controller/core/play/Interlude.js';
import { MOVE_READER } from '../../controller/core/play/MoveReader.js';
import { JumpInInterlude } from '../../controller/uno/full/JumpInInterlude.js';
import { StackingInterlude } from '../../controller/uno/full/StackingInterlude.js';
import { TracingTableSetter } from '../../controller/uno/full/TracingTableSetter.js';
import { UnoMoveReader } from '../../controller/uno/full/UnoMoveReader.js';
import { UNO_WORDS } from '../../controller/uno/full/UnoWords.js';
import { GAME_FACTORY } from '../../model/core/GameFactory.js';
import { AdaptiveStrategy } from '../../model/uno/full/strategies/AdaptiveStrategy.js';
import { ExpertStrategy } from '../../model/uno/full/strategies/ExpertStrategy.js';
import { RandomStrategy } from '../../model/uno/full/strategies/RandomStrategy.js';
import { SingleStrategy } from '../../model/uno/full/strategies/SingleStrategy.js';
import { TableSetter } from '../../model/uno/full/TableSetter.js';
import { UnoGameFactory } from '../../model/uno/full/UnoGameFactory.js';
import { GAME_FORMAT } from '../../storage/core/GameFormat.js';
import { UnoFormat } from '../../storage/uno/UnoFormat.js';
import { LANGUAGE } from '../../view/core/Language.js';
import { BOARD_PAINTER } from '../../view/core/play/BoardPainter.js';
import { MANUAL } from '../../view/core/play/Manual.js';
import { NARRATOR } from '../../view/core/play/Narrator.js';
import { PROMPTER } from '../../view/core/play/Prompter.js';
import { INFO_PAGE } from '../../view/core/prompt/InfoPage.js';
import { ScorePage } from '../../view/uno/full/board/ScorePage.js';
import { UnoBoardPainter } from '../../view/uno/full/board/UnoBoardPainter.js';
import { UnoManual } from '../../view/uno/full/manual/UnoManual.js';
import { UnoPrompter } from '../../view/uno/full/prompt/UnoPrompter.js';
import { UnoNarrator } from '../../view/uno/full/story/UnoNarrator.js';
import type { GameParts } from '../core/GameLauncher.js';
import { unoWordsIn } from './unoWords.js';

const TACTICS = ['same-symbol', 'same-colour', 'effects', 'any-card'] as const;

/** Which class stands behind each interface when the game is UNO. */
export const unoParts: GameParts = {
  module: new ContainerModule(({ bind }) => {
    // Model
    bind(GAME_FACTORY).to(UnoGameFactory);
    bind(TableSetter).toSelf();
    for (const tactic of TACTICS) bind(tactic).toConstantValue(new SingleStrategy(tactic));

    // View
    bind(BOARD_PAINTER).to(UnoBoardPainter);
    bind(NARRATOR).to(UnoNarrator);
    bind(PROMPTER).to(UnoPrompter);
    bind(MANUAL).to(UnoManual);
    bind(INFO_PAGE).to(ScorePage);

    // Controller
    bind(MOVE_READER).to(UnoMoveReader);
    bind(INTERLUDE).to(JumpInInterlude);
    bind(INTERLUDE).to(StackingInterlude);
    bind(UNO_WORDS).toDynamicValue((context) => unoWordsIn(context.get(LANGUAGE)));

    // Files
    bind(GAME_FORMAT).to(UnoFormat);
  }),

  // Loaded for `--explain` alone.
  tracingModule: new ContainerModule(({ rebind }) => {
    rebind(TableSetter).to(TracingTableSetter);
  }),

  strategies: {
    adaptive: AdaptiveStrategy,
    ...Object.fromEntries(TACTICS.map((tactic) => [tactic, tactic])),
    expert: ExpertStrategy,
    random: RandomStrategy,
  },
  suggester: 'expert',
  adviser: 'expert',
  viewMembers: `audience phase turn seatToAct order rules rounds top discards penalty drawPileSize hand
    sortedHand ownMoves nextPlayer card() side() isBluff() imagine() seats activeSeat nextSeat direction
    seatAfter() name colour symbol points isNumber() isWild() hasEffect() skips() penalty() isRestricted()
    matches() withColour()`,
};
