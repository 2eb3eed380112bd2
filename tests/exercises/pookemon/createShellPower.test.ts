import { expect, test } from '@jest/globals';
import { createShellPower } from '../../../exercises/pookemon/createShellPower.js';
import { ResistancePower } from '../../../src/model/pookemon/powers/first/ResistancePower.js';
import { card } from '../../model/pookemon/cards/card.js';
import { duel } from '../../model/pookemon/powers/duel.js';

test.each([
  ['Mew', 'Abo'],
  ['Abo', 'Mew'],
])('it stacks with Résistance for one turn, if %s goes first', (first, second) => {
  const enemies = { field: [card('Onix', { attack: 40 })] };
  const { use, hit, skipTo } = duel(
    { Mew: createShellPower(), Abo: new ResistancePower() },
    undefined,
    enemies,
  );
  use(first, 'Abo');
  use(second, 'Abo');
  skipTo(2);
  expect(hit('Onix', 'Abo')).toBe(10);
  skipTo(4);
  expect(hit('Onix', 'Abo')).toBe(30);
});
