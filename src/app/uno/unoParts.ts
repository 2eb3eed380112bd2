import { ContainerModule } from 'inversify';
import { INTERLUDE } from '../../controller/core/play/Interlude.js';
import { MOVE_READER } from '../../controller/core/play/MoveReader.js';
import { UnoMoveReader } from '../../controller/uno/UnoMoveReader.js';
import { UNO_WORDS } from '../../controller/uno/UnoWords.js';
import { GAME_FACTORY } from '../../model/core/GameFactory.js';
import { AnswerPhase } from '../../model/uno/phases/AnswerPhase.js';
import { CatchPhase } from '../../model/uno/phases/CatchPhase.js';
import { DealPhase } from '../../model/uno/phases/DealPhase.js';
import { DrawnPhase } from '../../model/uno/phases/DrawnPhase.js';
import { EffectPhase } from '../../model/uno/phases/EffectPhase.js';
import { EndOfTurnPhase } from '../../model/uno/phases/EndOfTurnPhase.js';
import { FirstColourPhase } from '../../model/uno/phases/FirstColourPhase.js';
import { GameOverPhase } from '../../model/uno/phases/GameOverPhase.js';
import { JumpInPhase } from '../../model/uno/phases/JumpInPhase.js';
import { ROUND_PHASE } from '../../model/uno/phases/RoundPhase.js';
import { ScoringPhase } from '../../model/uno/phases/ScoringPhase.js';
import { TurnPhase } from '../../model/uno/phases/TurnPhase.js';
import { RULES_FACTORY } from '../../model/uno/rules/RulesFactory.js';
import { VariantRulesFactory } from '../../model/uno/rules/VariantRulesFactory.js';
import { AdaptiveStrategy } from '../../model/uno/strategies/AdaptiveStrategy.js';
import { AnyCardStrategy } from '../../model/uno/strategies/AnyCardStrategy.js';
import { EffectsStrategy } from '../../model/uno/strategies/EffectsStrategy.js';
import { ExpertStrategy } from '../../model/uno/strategies/ExpertStrategy.js';
import { RandomStrategy } from '../../model/uno/strategies/RandomStrategy.js';
import { SameColourStrategy } from '../../model/uno/strategies/SameColourStrategy.js';
import { SameSymbolStrategy } from '../../model/uno/strategies/SameSymbolStrategy.js';
import { UnoGameFactory } from '../../model/uno/UnoGameFactory.js';
import { LANGUAGE } from '../../view/core/Language.js';
import { BOARD_PAINTER } from '../../view/core/play/BoardPainter.js';
import { MANUAL } from '../../view/core/play/Manual.js';
import { NARRATOR } from '../../view/core/play/Narrator.js';
import { PROMPTER } from '../../view/core/play/Prompter.js';
import { INFO_PAGE } from '../../view/core/prompt/InfoPage.js';
import { ScorePage } from '../../view/uno/board/ScorePage.js';
import { UnoBoardPainter } from '../../view/uno/board/UnoBoardPainter.js';
import { UnoManual } from '../../view/uno/manual/UnoManual.js';
import { UnoPrompter } from '../../view/uno/prompt/UnoPrompter.js';
import { UnoNarrator } from '../../view/uno/story/UnoNarrator.js';
import { Tracer } from '../../controller/core/explain/Tracer.js';
import { GAME_FORMAT } from '../../storage/core/GameFormat.js';
import type { GameParts } from '../core/GameLauncher.js';
import { JumpInInterlude } from '../../controller/uno/JumpInInterlude.js';
import { StackingInterlude } from '../../controller/uno/StackingInterlude.js';
import { TracingRulesFactory } from '../../controller/uno/TracingRulesFactory.js';
import { UnoFormat } from '../../storage/uno/UnoFormat.js';
import { unoWordsIn } from './unoWords.js';

const PHASES = [
  DealPhase,
  FirstColourPhase,
  TurnPhase,
  DrawnPhase,
  CatchPhase,
  JumpInPhase,
  AnswerPhase,
  EffectPhase,
  EndOfTurnPhase,
  ScoringPhase,
  GameOverPhase,
];

/** Which class stands behind each interface when the game is UNO. */
export const unoParts: GameParts = {
  module: new ContainerModule(({ bind }) => {
    // Model
    bind(GAME_FACTORY).to(UnoGameFactory);
    bind(RULES_FACTORY).to(VariantRulesFactory);
    for (const phase of PHASES) bind(ROUND_PHASE).to(phase);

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
  tracingModule: new ContainerModule(({ onActivation }) => {
    onActivation(RULES_FACTORY, (context, factory) => new TracingRulesFactory(factory, context.get(Tracer)));
  }),

  strategies: {
    adaptive: AdaptiveStrategy,
    'same-symbol': SameSymbolStrategy,
    'same-colour': SameColourStrategy,
    effects: EffectsStrategy,
    'any-card': AnyCardStrategy,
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
