import { ContainerModule } from 'inversify';
import { MOVE_READER } from '../../controller/core/play/MoveReader.js';
import { HearthstoneMoveReader } from '../../controller/hearthstone/full/HearthstoneMoveReader.js';
import { HEARTHSTONE_WORDS } from '../../controller/hearthstone/full/HearthstoneWords.js';
import { TracingTableSetter } from '../../controller/hearthstone/full/TracingTableSetter.js';
import { GAME_FACTORY } from '../../model/core/GameFactory.js';
import { HearthstoneGameFactory } from '../../model/hearthstone/full/HearthstoneGameFactory.js';
import { ExpertStrategy } from '../../model/hearthstone/full/strategies/expert/ExpertStrategy.js';
import { TUNED_WEIGHTS, WEIGHTS } from '../../model/hearthstone/full/strategies/expert/Weights.js';
import { RandomStrategy } from '../../model/hearthstone/full/strategies/RandomStrategy.js';
import { TableSetter } from '../../model/hearthstone/full/TableSetter.js';
import { HERO } from '../../model/hearthstone/heroes/Hero.js';
import { Mage } from '../../model/hearthstone/heroes/Mage.js';
import { Paladin } from '../../model/hearthstone/heroes/Paladin.js';
import { Warrior } from '../../model/hearthstone/heroes/Warrior.js';
import { GAME_FORMAT } from '../../storage/core/GameFormat.js';
import { HearthstoneFormat } from '../../storage/hearthstone/HearthstoneFormat.js';
import { BOARD_PAINTER } from '../../view/core/play/BoardPainter.js';
import { MANUAL } from '../../view/core/play/Manual.js';
import { NARRATOR } from '../../view/core/play/Narrator.js';
import { PROMPTER } from '../../view/core/play/Prompter.js';
import { HearthstoneBoardPainter } from '../../view/hearthstone/full/board/HearthstoneBoardPainter.js';
import { LABELS } from '../../view/hearthstone/full/board/labels.js';
import { CARD_MESSAGES, type CardMessages } from '../../view/hearthstone/full/cards/CardMessages.js';
import { HearthstoneManual } from '../../view/hearthstone/full/manual/HearthstoneManual.js';
import { HearthstonePrompter } from '../../view/hearthstone/full/prompt/HearthstonePrompter.js';
import { HearthstoneNarrator } from '../../view/hearthstone/full/story/HearthstoneNarrator.js';
import type { GameParts } from '../core/GameLauncher.js';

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
    bind(TableSetter).toSelf();
    for (const hero of [Mage, Paladin, Warrior]) bind(HERO).to(hero);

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
  tracingModule: new ContainerModule(({ rebind }) => {
    rebind(TableSetter).to(TracingTableSetter);
  }),
  strategies: { expert: ExpertStrategy, random: RandomStrategy },
  suggester: 'expert',
  adviser: 'expert',
  viewMembers: `audience turn seatToAct rules hand ally enemy side() minionAt() imagine() name cost attack
    health maxHealth aura effects readiness canAttack() mustBeAttackedFirst()`,
};
