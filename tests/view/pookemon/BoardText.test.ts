import { expect, test } from '@jest/globals';
import { Viewpoint } from '../../../src/model/pookemon/table/Viewpoint.js';
import { BoardText } from '../../../src/view/pookemon/BoardText.js';
import { PokemonText } from '../../../src/view/pookemon/PokemonText.js';
import { card, cards } from '../../model/pookemon/cards/card.js';
import { boardOf } from '../../model/pookemon/table/seated.js';

function drawn() {
  const { board } = boardOf(
    { field: [null, card('Mew')], hand: [card('Abo')], deck: cards('Hidden', 4) },
    { field: [card('Onix')], hand: cards('Secret', 2), deck: cards('Buried', 3), discard: [card('Stari')] },
  );
  return new BoardText(new PokemonText()).lines(new Viewpoint(board, 0)).join('\n');
}

test("the screen shows both fields, the size of each pile, and the human's hand", () => {
  expect(drawn()).toMatch(/Terrain de l'ordinateur \(pioche 3, main 2, défausse 1\)\n {2}1\. Onix/);
  expect(drawn()).toMatch(/Votre terrain \(pioche 4, main 1, défausse 0\)\n {2}1\. \(vide\)\n {2}2\. Mew/);
  expect(drawn()).toMatch(/Votre main\n {2}1\. Abo/);
});

test("it never shows the computer's hand, nor a deck", () => {
  expect(drawn()).not.toMatch(/Secret|Hidden|Buried/);
});
