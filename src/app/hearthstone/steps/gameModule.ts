import { ContainerModule } from 'inversify';
import { GameController } from '../../../controller/hearthstone/GameController.js';
import { MoveController } from '../../../controller/hearthstone/MoveController.js';
import { Chance } from '../../../model/core/Chance.js';
import { BOARD_OBSERVER, Game } from '../../../model/hearthstone/Game.js';
import { HERO } from '../../../model/hearthstone/heroes/Hero.js';
import { Mage } from '../../../model/hearthstone/heroes/Mage.js';
import { Paladin } from '../../../model/hearthstone/heroes/Paladin.js';
import { Warrior } from '../../../model/hearthstone/heroes/Warrior.js';
import { AuraKeeper } from '../../../model/hearthstone/minions/AuraKeeper.js';
import { Board } from '../../../model/hearthstone/players/Board.js';
import { Player } from '../../../model/hearthstone/players/Player.js';
import { StandardConsole } from '../../../view/core/terminal/StandardConsole.js';
import { TEXT_CONSOLE } from '../../../view/core/TextConsole.js';
import { BoardText } from '../../../view/hearthstone/BoardText.js';
import { GAME_VIEW } from '../../../view/hearthstone/GameView.js';
import { TextNarrator } from '../../../view/hearthstone/TextNarrator.js';
import { TextView } from '../../../view/hearthstone/TextView.js';

/** Says which class stands behind each interface: the only place that knows them all. */
export const gameModule: ContainerModule = new ContainerModule(({ bind }) => {
  // Model
  bind(HERO).to(Mage);
  bind(HERO).to(Paladin);
  bind(HERO).to(Warrior);
  bind(AuraKeeper).toSelf();
  bind(Board).toResolvedValue(
    (chance: Chance) => new Board([new Player(0), new Player(1)], chance),
    [Chance],
  );
  bind(Game).toSelf();

  // View
  bind(TEXT_CONSOLE).to(StandardConsole);
  bind(BOARD_OBSERVER).to(TextNarrator);
  bind(BoardText).toSelf();
  bind(GAME_VIEW).to(TextView);

  // Controller
  bind(MoveController).toSelf();
  bind(GameController).toSelf();
});
