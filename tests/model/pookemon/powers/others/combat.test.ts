import { describe, expect, test } from '@jest/globals';
import { Element } from '../../../../../src/model/pookemon/cards/Element.js';
import { BerserkPower } from '../../../../../src/model/pookemon/powers/first/BerserkPower.js';
import { Ether } from '../../../../../src/model/pookemon/powers/first/Ether.js';
import { EtherAffinityPower } from '../../../../../src/model/pookemon/powers/first/EtherAffinityPower.js';
import { ResistancePower } from '../../../../../src/model/pookemon/powers/first/ResistancePower.js';
import { SimpleHealPower } from '../../../../../src/model/pookemon/powers/first/SimpleHealPower.js';
import { BlockPower } from '../../../../../src/model/pookemon/powers/others/BlockPower.js';
import { DejaVuPower } from '../../../../../src/model/pookemon/powers/others/DejaVuPower.js';
import { FearPower } from '../../../../../src/model/pookemon/powers/others/FearPower.js';
import { ImmunityPower } from '../../../../../src/model/pookemon/powers/others/ImmunityPower.js';
import { IntimidationPower } from '../../../../../src/model/pookemon/powers/others/IntimidationPower.js';
import { Lead } from '../../../../../src/model/pookemon/powers/others/Lead.js';
import { LeadAffinityPower } from '../../../../../src/model/pookemon/powers/others/LeadAffinityPower.js';
import { WarFervourPower } from '../../../../../src/model/pookemon/powers/others/WarFervourPower.js';
import { card, WEAK } from '../../cards/card.js';
import { duel } from '../duel.js';

describe('Ferveur guerrière', () => {
  test("an ally's attacks deal 10 more, for good", () => {
    const { use, hit, skipTo } = duel({ Mew: new WarFervourPower() });
    use('Mew', 'Abo');
    skipTo(3);
    expect(hit('Abo', 'Onix')).toBe(30);
  });

  test.each([
    ['Mew', 'Abo'],
    ['Abo', 'Mew'],
  ])('Berserk does not double it, whichever comes first: %s', (first, second) => {
    const { use, hit } = duel({ Mew: new WarFervourPower(), Abo: new BerserkPower() });
    use(first, 'Abo');
    use(second, 'Abo');
    expect(hit('Abo', 'Onix')).toBe(50);
  });
});

describe('Peur', () => {
  test("an enemy's attacks deal 10 less", () => {
    const { use, hit, skipTo } = duel({ Mew: new FearPower() });
    use('Mew', 'Onix');
    skipTo(4);
    expect(hit('Onix', 'Abo')).toBe(10);
  });
});

describe('Intimidation', () => {
  test("an enemy's damage is halved, before Résistance, during its owner's next turn only", () => {
    const { use, hit, skipTo } = duel(
      { Mew: new IntimidationPower(), Abo: new ResistancePower() },
      { field: [card('Mew'), card('Abo', { element: WEAK })] },
      { field: [card('Onix', { attack: 40 })] },
    );
    use('Mew', 'Onix');
    use('Abo', 'Abo');
    skipTo(2);
    expect(hit('Onix', 'Abo')).toBe(15);
    skipTo(4);
    expect(hit('Onix', 'Abo')).toBe(40);
  });
});

describe('Affinité Plomb', () => {
  test.each(Element.CYCLE)('$name beats an enemy, in attack and in defence', (element) => {
    const { use, hit, skipTo } = duel(
      { Mew: new LeadAffinityPower() },
      { field: [card('Mew', { element })] },
    );
    use('Mew', 'Onix');
    expect(hit('Mew', 'Onix')).toBe(30);
    skipTo(2);
    expect(hit('Onix', 'Mew')).toBe(10);
  });

  test('Lead against Lead is neutral, and the latest change of element wins', () => {
    expect(Lead.INSTANCE.matchupAgainst(Lead.INSTANCE)).toBe('neutral');
    const { game, use, skipTo } = duel({ Mew: new LeadAffinityPower(), Onix: new EtherAffinityPower() });
    use('Mew', 'Onix');
    skipTo(2);
    use('Onix', 'Onix');
    expect(game.notesOn(card('Onix')).element).toBe(Ether.INSTANCE);
  });
});

describe('Immunité', () => {
  test('that enemy can never attack that ally, and other attacks go on', () => {
    const { use, hit, skipTo } = duel({ Mew: new ImmunityPower() });
    use('Mew', 'Onix', 'Abo');
    skipTo(4);
    expect(() => hit('Onix', 'Abo')).toThrow('NoTarget');
    expect(hit('Onix', 'Mew')).toBe(20);
    expect(hit('Stari', 'Abo')).toBe(20);
  });

  test('it ends with that enemy, and with no other', () => {
    const theirs = { field: [card('Onix', { health: 10 }), card('Stari', { health: 10 }), card('Rattata')] };
    const { game, use, hit } = duel({ Mew: new ImmunityPower() }, undefined, theirs);
    use('Mew', 'Onix', 'Abo');
    hit('Mew', 'Stari');
    expect(game.notesOn(card('Abo')).effects).toEqual(['immunity']);
    hit('Abo', 'Onix');
    expect(game.notesOn(card('Abo')).effects).toEqual([]);
  });
});

describe('Déjà-vu', () => {
  test('an ally uses an each-turn power twice and attacks twice, this turn only', () => {
    const { use, hit, skipTo, health } = duel(
      { Mew: new DejaVuPower(), Abo: new SimpleHealPower() },
      { field: [card('Mew', { health: 100 }), card('Abo')] },
    );
    use('Mew', 'Abo');
    use('Abo', 'Mew');
    use('Abo', 'Mew');
    expect(health('Mew')).toBe(160);
    expect(hit('Abo', 'Onix')).toBe(20);
    expect(hit('Abo', 'Onix')).toBe(20);
    expect(() => hit('Abo', 'Onix')).toThrow('CannotAttack');
    skipTo(3);
    hit('Abo', 'Onix');
    expect(() => hit('Abo', 'Onix')).toThrow('CannotAttack');
  });
});

describe('Blocage', () => {
  test("an enemy has neither power nor attack during its owner's next turn", () => {
    const { use, hit, skipTo } = duel({ Mew: new BlockPower(), Onix: new FearPower() });
    use('Mew', 'Onix');
    skipTo(2);
    expect(() => {
      use('Onix');
    }).toThrow('CannotPlay');
    expect(() => hit('Onix', 'Mew')).toThrow('CannotAttack');
    skipTo(4);
    expect(hit('Onix', 'Mew')).toBe(20);
  });
});

test('Ferveur guerrière twice deals 20 more', () => {
  const { use, hit } = duel({ Mew: new WarFervourPower(), Abo: new WarFervourPower() });
  use('Mew', 'Mew');
  use('Abo', 'Mew');
  expect(hit('Mew', 'Onix')).toBe(40);
});

test('Intimidation twice divides by four', () => {
  const { use, hit, skipTo } = duel({ Mew: new IntimidationPower(), Abo: new IntimidationPower() });
  use('Mew', 'Onix');
  use('Abo', 'Onix');
  skipTo(2);
  expect(hit('Onix', 'Mew')).toBe(5);
});

test.each([
  ['Intimidation', new IntimidationPower()],
  ['Blocage', new BlockPower()],
])("%s is gone once the enemy's turn is over", (_, power) => {
  const { use, fighter, skipTo } = duel({ Mew: power });
  use('Mew', 'Onix');
  skipTo(3);
  expect(fighter('Onix').traits.effects()).toHaveLength(0);
});

test('Immunité twice keeps off two enemies', () => {
  const { use, fighter } = duel({ Mew: new ImmunityPower(), Abo: new ImmunityPower() });
  use('Mew', 'Onix', 'Mew');
  use('Abo', 'Stari', 'Mew');
  expect(fighter('Onix').canReach(fighter('Mew'))).toBe(false);
  expect(fighter('Stari').canReach(fighter('Mew'))).toBe(false);
});
