import { expect, test } from '@jest/globals';
import { ShellPower } from '../../../exercises/pookemon/ShellPower.js';
import { ResistancePower } from '../../../src/model/pookemon/powers/first/ResistancePower.js';
import { card } from '../../model/pookemon/cards/card.js';
import { duel } from '../../model/pookemon/powers/duel.js';

test.each([
  ['Mew', 'Abo'],
  ['Abo', 'Mew'],
])('it stacks with Résistance for one turn, if %s goes first', (first, second) => {
  const { use, hit, skipTo } = duel({ Mew: new ShellPower(), Abo: new ResistancePower() }, undefined, {
    field: [card('Onix', { attack: 40 })],
  });
  use(first, 'Abo');
  use(second, 'Abo');
  skipTo(2);
  expect(hit('Onix', 'Abo')).toBe(10);
  skipTo(4);
  expect(hit('Onix', 'Abo')).toBe(30);
});
