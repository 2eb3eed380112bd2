import { ContainerModule } from 'inversify';
import { MOVE_READER } from '../../controller/core/play/MoveReader.js';
import { HearthstoneMoveReader } from '../../controller/hearthstone/HearthstoneMoveReader.js';
import { HEARTHSTONE_WORDS } from '../../controller/hearthstone/HearthstoneWords.js';
import { GAME_FACTORY } from '../../model/core/GameFactory.js';
import { HearthstoneGameFactory } from '../../model/hearthstone/HearthstoneGameFactory.js';
import { HERO } from '../../model/hearthstone/heroes/Hero.js';
import { Mage } from '../../model/hearthstone/heroes/Mage.js';
import { Paladin } from '../../model/hearthstone/heroes/Paladin.js';
import { Warrior } from '../../model/hearthstone/heroes/Warrior.js';
import { ExhaustedState } from '../../model/hearthstone/minions/ExhaustedState.js';
import { MINION_STATE } from '../../model/hearthstone/minions/MinionState.js';
import { ReadyState } from '../../model/hearthstone/minions/ReadyState.js';
import { SleepingState } from '../../model/hearthstone/minions/SleepingState.js';
import { ChoosingState } from '../../model/hearthstone/players/ChoosingState.js';
import { FinishedState } from '../../model/hearthstone/players/FinishedState.js';
import { PLAYER_STATE } from '../../model/hearthstone/players/PlayerState.js';
import { PlayingState } from '../../model/hearthstone/players/PlayingState.js';
import { WaitingState } from '../../model/hearthstone/players/WaitingState.js';
import { ExpertStrategy } from '../../model/hearthstone/strategies/expert/ExpertStrategy.js';
import { TUNED_WEIGHTS, WEIGHTS } from '../../model/hearthstone/strategies/expert/Weights.js';
import { RandomStrategy } from '../../model/hearthstone/strategies/RandomStrategy.js';
import { ExplainView } from '../../view/core/explain/ExplainView.js';
import { BOARD_PAINTER } from '../../view/core/play/BoardPainter.js';
import { MANUAL } from '../../view/core/play/Manual.js';
import { NARRATOR } from '../../view/core/play/Narrator.js';
import { PROMPTER } from '../../view/core/play/Prompter.js';
import { HearthstoneBoardPainter } from '../../view/hearthstone/board/HearthstoneBoardPainter.js';
import { LABELS } from '../../view/hearthstone/board/labels.js';
import { CARD_MESSAGES, type CardMessages } from '../../view/hearthstone/cards/CardMessages.js';
import { CardText } from '../../view/hearthstone/cards/CardText.js';
import { HearthstoneExplainView } from '../../view/hearthstone/explain/HearthstoneExplainView.js';
import { HearthstoneManual } from '../../view/hearthstone/manual/HearthstoneManual.js';
import { HearthstonePrompter } from '../../view/hearthstone/prompt/HearthstonePrompter.js';
import { HearthstoneNarrator } from '../../view/hearthstone/story/HearthstoneNarrator.js';
import { Tracer } from '../../controller/core/explain/Tracer.js';
import { GAME_FORMAT } from '../../storage/core/GameFormat.js';
import type { GameParts } from '../core/GameLauncher.js';
import { HearthstoneFormat } from '../../storage/hearthstone/HearthstoneFormat.js';
import { TracingHero } from '../../controller/hearthstone/TracingHero.js';

const KEYWORDS = {
  endTurn: ['fin', 'end'],
  power: [LABELS.power, 'pouvoir', 'power'],
  allOut: ['tous', 'all'],
  enemyHero: [LABELS.enemyHero, 'heros', 'hero'],
  ownHero: [LABELS.ownHero, 'moi', 'me'],
};

/** Which class stands behind each interface when the game is HearthStone. */
export const hearthstoneParts: GameParts = {
  module: new ContainerModule(({ bind }) => {
    // Model
    bind(GAME_FACTORY).to(HearthstoneGameFactory);
    // Made anew for each service: files are read, with heroes, before `--explain` asks for them to be wrapped.
    for (const hero of [Mage, Paladin, Warrior]) bind(HERO).to(hero).inTransientScope();
    for (const state of [ChoosingState, WaitingState, PlayingState, FinishedState])
      bind(PLAYER_STATE).to(state);
    for (const state of [SleepingState, ReadyState, ExhaustedState]) bind(MINION_STATE).to(state);

    // The computer: no rule needs this.
    bind(WEIGHTS).toConstantValue(TUNED_WEIGHTS);

    // View
    bind(BOARD_PAINTER).to(HearthstoneBoardPainter);
    bind(NARRATOR).to(HearthstoneNarrator);
    bind(PROMPTER).to(HearthstonePrompter);
    bind(MANUAL).to(HearthstoneManual);

    // Controller
    bind(MOVE_READER).to(HearthstoneMoveReader);
    bind(HEARTHSTONE_WORDS).toResolvedValue(
      (cards: CardMessages) => ({ ...cards, ...KEYWORDS }),
      [CARD_MESSAGES],
    );

    // Files
    bind(GAME_FORMAT).to(HearthstoneFormat);
  }),

  // Loaded for `--explain` alone.
  tracingModule: new ContainerModule(({ bind, onActivation }) => {
    bind(ExplainView).to(HearthstoneExplainView);
    onActivation(HERO, (context, hero) => new TracingHero(hero, context.get(Tracer), context.get(CardText)));
  }),

  strategies: { expert: ExpertStrategy, random: RandomStrategy },
  suggester: 'expert',
  adviser: 'expert',
  viewMembers: `audience turn seatToAct rules hand ally enemy side() minionAt() imagine() name cost attack
    health maxHealth aura effects readiness canAttack() mustBeAttackedFirst()`,
};
