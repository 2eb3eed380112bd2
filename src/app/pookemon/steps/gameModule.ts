import { ContainerModule, type ServiceIdentifier } from 'inversify';
import { COMPUTER_STRATEGY, GameController } from '../../../controller/pookemon/GameController.js';
import { DEFAULT_STRATEGY, MoveController } from '../../../controller/pookemon/MoveController.js';
import { Chance } from '../../../model/core/Chance.js';
import type { PokemonFactory } from '../../../model/pookemon/cards/PokemonFactory.js';
import { RandomPokemonFactory } from '../../../model/pookemon/cards/RandomPokemonFactory.js';
import { BOARD_OBSERVER, Game } from '../../../model/pookemon/Game.js';
import { Phases } from '../../../model/pookemon/phases/Phases.js';
import { ClassicStrategy } from '../../../model/pookemon/strategies/ClassicStrategy.js';
import { RandomStrategy } from '../../../model/pookemon/strategies/RandomStrategy.js';
import { Board } from '../../../model/pookemon/table/Board.js';
import { Dealer } from '../../../model/pookemon/table/Dealer.js';
import { BoardText } from '../../../view/pookemon/BoardText.js';
import { GAME_VIEW } from '../../../view/pookemon/GameView.js';
import { KEYBOARD } from '../../../view/pookemon/Keyboard.js';
import { PokemonText } from '../../../view/pookemon/PokemonText.js';
import { Screen } from '../../../view/pookemon/Screen.js';
import { ConsoleKeyboard } from '../../../view/pookemon/terminal/ConsoleKeyboard.js';
import { ConsoleScreen } from '../../../view/pookemon/terminal/ConsoleScreen.js';
import { TextNarrator } from '../../../view/pookemon/TextNarrator.js';
import { TextView } from '../../../view/pookemon/TextView.js';

export const FACTORY: ServiceIdentifier<PokemonFactory> = Symbol('PokemonFactory');

/**
 * Says which class stands behind each interface: the only place that knows them all.
 * A class without `@inject` is built by a function, whose arguments come from the list that follows it.
 */
export const gameModule: ContainerModule = new ContainerModule(({ bind }) => {
  // Model
  bind(FACTORY).toResolvedValue((chance: Chance) => new RandomPokemonFactory(chance), [Chance]);
  bind(Dealer).toResolvedValue(
    (factory: PokemonFactory, chance: Chance) => new Dealer(factory, chance),
    [FACTORY, Chance],
  );
  bind(Board).toResolvedValue((dealer: Dealer) => dealer.deal(), [Dealer]);
  bind(Phases).toSelf();
  bind(Game).toSelf();
  bind(COMPUTER_STRATEGY).to(ClassicStrategy);
  bind(DEFAULT_STRATEGY).to(RandomStrategy);

  // View
  bind(Screen).to(ConsoleScreen);
  bind(KEYBOARD).to(ConsoleKeyboard);
  bind(PokemonText).toSelf();
  bind(BoardText).toResolvedValue((text: PokemonText) => new BoardText(text), [PokemonText]);
  bind(BOARD_OBSERVER).toResolvedValue((screen: Screen) => new TextNarrator(screen), [Screen]);
  bind(GAME_VIEW).to(TextView);

  // Controller
  bind(MoveController).toSelf();
  bind(GameController).toSelf();
});
