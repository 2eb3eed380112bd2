import { expect, test } from '@jest/globals';
import { createFuryPower } from '../../../exercises/pookemon/createFuryPower.js';
import { WarFervourPower } from '../../../src/model/pookemon/powers/others/WarFervourPower.js';
import { card } from '../../model/pookemon/cards/card.js';
import { duel } from '../../model/pookemon/powers/duel.js';

function furious(health: number) {
  const allies = { field: [card('Mew'), card('Abo', { health })] };
  return duel({ Mew: createFuryPower(), Abo: new WarFervourPower() }, allies);
}

test.each([
  [151, 20],
  [150, 30],
  [60, 40],
])('with %i health of 200, an attack of 20 deals %i', (health, damage) => {
  const { use, hit } = furious(health);
  use('Mew', 'Abo');
  expect(hit('Abo', 'Onix')).toBe(damage);
});

test('the bonus follows the wounds that come later', () => {
  const { use, hit, skipTo } = furious(160);
  use('Mew', 'Abo');
  skipTo(2);
  hit('Onix', 'Abo');
  skipTo(3);
  expect(hit('Abo', 'Onix')).toBe(30);
});

test('it adds to Ferveur guerrière', () => {
  const { use, hit } = furious(150);
  use('Abo', 'Abo');
  use('Mew', 'Abo');
  expect(hit('Abo', 'Onix')).toBe(40);
});
