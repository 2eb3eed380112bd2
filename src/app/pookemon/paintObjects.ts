import { Pokemon } from '../../model/pookemon/cards/Pokemon.js';
import { Board } from '../../model/pookemon/table/Board.js';
import { Viewpoint } from '../../model/pookemon/table/Viewpoint.js';
import { BoardText } from '../../view/pookemon/BoardText.js';
import { PokemonText } from '../../view/pookemon/PokemonText.js';
import { Screen } from '../../view/pookemon/Screen.js';

const MOST_CARDS = 10;

/** For the defence: among the objects of a step's running program, its table or else its cards, in its own words. */
export function paintObjects(objects: readonly object[]): string[] {
  const text = objects.find((object) => object instanceof PokemonText) ?? new PokemonText();
  const board = objects.find((object) => object instanceof Board);
  if (board)
    return new BoardText(text).lines(new Viewpoint(board, Screen.HUMAN)).join('\n').trim().split('\n');
  const cards = objects.filter((object) => object instanceof Pokemon).map((card) => text.describe(card));
  return cards.length > MOST_CARDS ? [...cards.slice(0, MOST_CARDS), '…'] : cards;
}
