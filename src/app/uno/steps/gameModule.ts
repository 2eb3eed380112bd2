import { ContainerModule } from 'inversify';
import { AnswerReader } from '../../../controller/uno/AnswerReader.js';
import { GameController } from '../../../controller/uno/GameController.js';
import { BOARD_OBSERVER, Game } from '../../../model/uno/Game.js';
import { Phases } from '../../../model/uno/phases/Phases.js';
import { ClassicRulesFactory } from '../../../model/uno/rules/ClassicRulesFactory.js';
import { RULES_FACTORY } from '../../../model/uno/rules/RulesFactory.js';
import { Tactician } from '../../../model/uno/strategies/Tactician.js';
import { StandardConsole } from '../../../view/core/terminal/StandardConsole.js';
import { TEXT_CONSOLE } from '../../../view/core/TextConsole.js';
import { BoardText } from '../../../view/uno/BoardText.js';
import { GAME_VIEW } from '../../../view/uno/GameView.js';
import { TextNarrator } from '../../../view/uno/TextNarrator.js';
import { TextView } from '../../../view/uno/TextView.js';

/** Says which class stands behind each interface: the only place that knows them all. */
export const gameModule: ContainerModule = new ContainerModule(({ bind }) => {
  // Model
  bind(RULES_FACTORY).to(ClassicRulesFactory);
  bind(Tactician).toSelf();
  bind(Phases).toSelf();
  bind(Game).toSelf();

  // View
  bind(TEXT_CONSOLE).to(StandardConsole);
  bind(BOARD_OBSERVER).to(TextNarrator);
  bind(BoardText).toSelf();
  bind(GAME_VIEW).to(TextView);

  // Controller
  bind(AnswerReader).toSelf();
  bind(GameController).toSelf();
});
