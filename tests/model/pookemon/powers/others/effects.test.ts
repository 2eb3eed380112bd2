import { expect, test } from '@jest/globals';
import { EtherAffinityPower } from '../../../../../src/model/pookemon/powers/first/EtherAffinityPower.js';
import { FIRST_POWERS } from '../../../../../src/model/pookemon/powers/first/firstPowers.js';
import { ProtectionPower } from '../../../../../src/model/pookemon/powers/first/ProtectionPower.js';
import { OTHER_POWERS } from '../../../../../src/model/pookemon/powers/others/otherPowers.js';
import { card } from '../../cards/card.js';
import { duel } from '../duel.js';

test.each([...FIRST_POWERS, ...OTHER_POWERS])('an effect bears the name of its power: $name', (power) => {
  const { game, use } = duel({ Mew: power }, { field: [card('Mew')] }, { field: [card('Onix')] });
  if (game.usableSlots().length > 0) use('Mew');
  for (let choice = game.choice(); choice !== null; choice = game.choice()) {
    if (choice.canStop) game.stopPicking();
    else game.pick(0);
  }
  const effects = ['Mew', 'Onix'].flatMap((name) => game.notesOn(card(name)).effects);
  const leavesNone = /simple|full|area|kamikaze|usurp|regen|necro|manip|cheat|confusion/.test(power.name);
  expect(effects).toEqual(leavesNone ? [] : [power.name]);
});

test('an attack tells the matchup of the new element', () => {
  const { use, hit, events } = duel({ Mew: new EtherAffinityPower() });
  use('Mew', 'Abo');
  hit('Abo', 'Onix');
  expect(events.at(-1)).toMatchObject({ matchup: 'advantage' });
});

test('the computer leaves out the targets that it cannot reach', () => {
  const { game, use, computerPlays, health } = duel(
    { Mew: new ProtectionPower() },
    { field: [card('Mew', { health: 50 }), card('Abo')] },
  );
  use('Mew', 'Mew');
  game.endTurn();
  computerPlays();
  expect(health('Mew')).toBe(50);
  expect(health('Abo')).toBe(160);
});
