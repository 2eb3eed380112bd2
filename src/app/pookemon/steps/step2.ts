// Step 2: a table is dealt, and a scripted exchange is told by an observer.
import { Chance } from '../../../model/core/Chance.js';
import { RandomPokemonFactory } from '../../../model/pookemon/cards/RandomPokemonFactory.js';
import { Dealer } from '../../../model/pookemon/table/Dealer.js';
import { Viewpoint } from '../../../model/pookemon/table/Viewpoint.js';
import { BoardText } from '../../../view/pookemon/BoardText.js';
import { PokemonText } from '../../../view/pookemon/PokemonText.js';
import { Screen } from '../../../view/pookemon/Screen.js';
import { ConsoleScreen } from '../../../view/pookemon/terminal/ConsoleScreen.js';
import { TextNarrator } from '../../../view/pookemon/TextNarrator.js';
import { readSeed } from './readSeed.js';

const chance = Chance.fromSeed(readSeed());
const board = new Dealer(new RandomPokemonFactory(chance), chance).deal();
const screen: Screen = new ConsoleScreen();
board.attach(new TextNarrator(screen));

function showBoard(): void {
  for (const line of new BoardText(new PokemonText()).lines(new Viewpoint(board, Screen.HUMAN))) {
    screen.print(line);
  }
}

function fillField(): void {
  const player = board.active;
  for (const card of [...player.hand.cards]) {
    if (player.mustPlace()) board.place(card, player.field.firstEmptySlot());
  }
}

/** Everyone attacks the first enemy. */
function playTurn(): void {
  board.nextTurn();
  board.startTurn();
  board.fillHand(board.active);
  fillField();
  for (const attacker of board.active.field.pokemons()) {
    const [target] = board.opponent.field.pokemons();
    if (target !== undefined) board.attack(attacker, target);
  }
}

board.startGame();
fillField();
board.switchPlayer();
fillField();
showBoard();
for (let turn = 1; turn <= 6; turn++) playTurn();
showBoard();
