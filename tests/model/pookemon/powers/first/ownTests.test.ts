// One more test for each power. It must also fail with a power that does nothing, or else it would prove nothing.
import { describe, expect, test } from '@jest/globals';
import { BerserkPower } from '../../../../../src/model/pookemon/powers/first/BerserkPower.js';
import { EtherAffinityPower } from '../../../../../src/model/pookemon/powers/first/EtherAffinityPower.js';
import { KamikazePower } from '../../../../../src/model/pookemon/powers/first/KamikazePower.js';
import { PoisoningPower } from '../../../../../src/model/pookemon/powers/first/PoisoningPower.js';
import { ProtectionPower } from '../../../../../src/model/pookemon/powers/first/ProtectionPower.js';
import { ResistancePower } from '../../../../../src/model/pookemon/powers/first/ResistancePower.js';
import { SimpleHealPower } from '../../../../../src/model/pookemon/powers/first/SimpleHealPower.js';
import { TerritoryExtensionPower } from '../../../../../src/model/pookemon/powers/first/TerritoryExtensionPower.js';
import type { Power } from '../../../../../src/model/pookemon/powers/Power.js';
import { card } from '../../cards/card.js';
import { duel } from '../duel.js';

/** Mew may give it to itself. */
function testResistance(power: Power) {
  const { use, hit, skipTo } = duel({ Mew: power });
  use('Mew', 'Mew');
  skipTo(2);
  expect(hit('Onix', 'Mew')).toBe(10);
}

/** An attack of 40 deals 80. */
function testBerserk(power: Power) {
  const { use, hit } = duel({ Mew: power }, { field: [card('Mew', { attack: 40 })] });
  use('Mew', 'Mew');
  expect(hit('Mew', 'Onix')).toBe(80);
}

/** Mew may heal itself. */
function testSimpleHeal(power: Power) {
  const { use, health } = duel({ Mew: power }, { field: [card('Mew', { health: 50 })] });
  use('Mew', 'Mew');
  expect(health('Mew')).toBe(80);
}

/** It takes nothing at once: the enemy loses 10 when its owner's turn starts. */
function testPoisoning(power: Power) {
  const { use, health, skipTo } = duel({ Mew: power });
  use('Mew', 'Stari');
  expect(health('Stari')).toBe(200);
  skipTo(2);
  expect(health('Stari')).toBe(190);
}

/** Each victim goes to its own side's discard pile. */
function testKamikaze(power: Power) {
  const { use, board } = duel({ Mew: power });
  use('Mew', 'Onix');
  expect(board.player(0).discard.size).toBe(1);
  expect(board.player(1).discard.size).toBe(1);
}

/** The advantage is still there at turn 5. */
function testEtherAffinity(power: Power) {
  const { use, hit, skipTo } = duel({ Mew: power });
  use('Mew', 'Mew');
  skipTo(5);
  expect(hit('Mew', 'Onix')).toBe(30);
}

/** It protects the chosen ally, and not its neighbour. */
function testProtection(power: Power) {
  const { use, hit, skipTo } = duel({ Mew: power });
  use('Mew', 'Abo');
  skipTo(2);
  expect(() => hit('Onix', 'Abo')).toThrow('NoTarget');
  expect(hit('Onix', 'Mew')).toBe(20);
}

/** The user's field gains a slot, and the opponent's does not. */
function testTerritoryExtension(power: Power) {
  const { use, board } = duel({ Mew: power });
  use('Mew', 'ok');
  expect(board.player(0).field.slots.length - board.player(1).field.slots.length).toBe(1);
}

function outcomeOf(check: (power: Power) => void, power: Power) {
  try {
    check(power);
    return 'the test passes, so it proves nothing';
  } catch {
    return 'the test fails';
  }
}

describe.each([
  ['Résistance', new ResistancePower(), testResistance],
  ['Berserk', new BerserkPower(), testBerserk],
  ['Soin simple', new SimpleHealPower(), testSimpleHeal],
  ['Empoisonnement', new PoisoningPower(), testPoisoning],
  ['Kamikaze', new KamikazePower(), testKamikaze],
  ['Affinité Ether', new EtherAffinityPower(), testEtherAffinity],
  ['Protection', new ProtectionPower(), testProtection],
  ['Extension du territoire', new TerritoryExtensionPower(), testTerritoryExtension],
])('%s', (_name, power, check) => {
  test('the test passes with the power', () => {
    check(power);
  });

  test('the test fails with a power that does nothing', () => {
    const idle = Object.create(power, { apply: { value: () => undefined } }) as Power;
    expect(outcomeOf(check, idle)).toBe('the test fails');
  });
});
