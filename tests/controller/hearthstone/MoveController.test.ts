import { expect, test } from '@jest/globals';
import { MoveController } from '../../../src/controller/hearthstone/MoveController.js';
import { BoardText } from '../../../src/view/hearthstone/BoardText.js';
import { TextView } from '../../../src/view/hearthstone/TextView.js';
import { boar, scene, yeti } from '../../model/hearthstone/scene.js';
import { ScriptedConsole } from '../../view/core/ScriptedConsole.js';

function prompt() {
  const table = scene({ hand: ['wolfrider', 'polymorph'], field: [yeti()] }, { field: [boar(), yeti()] });
  const screen = new ScriptedConsole();
  return { table, screen, moves: new MoveController(table.game, new TextView(screen, new BoardText())) };
}

test('a number plays a card, « p » the power, a minion attacks, and « fin » ends the turn', () => {
  const { table, moves } = prompt();
  for (const line of ['2 e2', '1', 'p e1', 'a2 h', 'a1   e1', 'fin']) expect(moves.obey(line)).toBe(true);
  expect(table.field(0)).toEqual(['4/4', '3/1']);
  expect(table.field(1)).toEqual([]);
  expect(table.life(1)).toEqual([27, 0]);
  expect(table.game.viewpoint().seat).toBe(1);
});

test('the labels follow the player: for the second, « h » is the first hero', () => {
  const { table, moves } = prompt();
  for (const line of ['fin', 'a2 h', 'a1 e1']) moves.obey(line);
  expect(table.life(0)).toEqual([26, 0]);
  expect(table.field(0)).toEqual(['4/4']);
});

test.each([
  ['', 'Tapez un numéro de carte'],
  ['a1', 'Tapez un numéro de carte'],
  ['-1', 'Tapez un numéro de carte'],
  ['1 2 3', 'Tapez un numéro de carte'],
  ['e1 a1', 'Tapez un numéro de carte'],
  ['0', 'de 1 à 2'],
  ['3', 'de 1 à 2'],
  ['1 h', 'sans cible'],
  ['2', 'Il faut une cible'],
  ['2 h', 'jamais un héros'],
  ['2 e0', 'pas de serviteur à cette place'],
  ['p m', 'un ennemi'],
  ['a9 h', 'pas de serviteur à cette place'],
])('« %s » is refused with its reason, and changes nothing', (line, reason) => {
  const { table, screen, moves } = prompt();
  const board = () => new BoardText().lines(table.game.viewpoint());
  const before = board();
  expect(moves.obey(line)).toBe(false);
  expect(screen.text).toContain(reason);
  expect(board()).toEqual(before);
  expect(table.events).toEqual([]);
});
