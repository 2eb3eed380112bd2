import { describe, expect, test } from '@jest/globals';
import { Affinity } from '../../../../../src/model/pookemon/full/Affinity.js';
import { air, earth, fire, water } from '../scene.js';
import { bearing, card, duel, holding, use } from './powerScene.js';

describe('the powers that change damage', () => {
  test('Résistance: an ally takes 10 less from every attack, and deals as much as before', () => {
    const table = duel([card('Mew', holding('resistance')), card('Paras')]);
    table.play(use(0, 'Mew'));
    expect(table.hit(0, 0)).toBe(20);
    table.skipTo(2);
    expect(table.hit(0, 0)).toBe(10);
    expect(table.hit(1, 1)).toBe(20);
    table.skipTo(6);
    expect(table.hit(0, 0)).toBe(10);
  });

  test("Ferveur guerrière: an ally's attacks deal 10 more, for good", () => {
    const table = duel([card('Mew', holding('war-fervour')), card('Paras')]);
    table.play(use(0, 'Paras'));
    expect(table.hit(0, 0)).toBe(20);
    expect(table.hit(1, 0)).toBe(30);
    table.skipTo(5);
    expect(table.hit(1, 0)).toBe(30);
  });

  test("Peur: an enemy's attacks deal 10 less, for good", () => {
    const table = duel([card('Mew', holding('fear'))]);
    table.play(use(0, 'Abo'));
    table.skipTo(6);
    expect(table.hit(0, 0)).toBe(20);
    expect(table.hit(1, 0)).toBe(10);
  });

  test("Berserk: an ally's attack is doubled for this turn, and then wears off", () => {
    const table = duel([card('Mew', holding('berserk'))]);
    table.play(use(0, 'Mew'));
    expect(table.hit(0, 0)).toBe(40);
    expect(table.at(0, 0).effects).toEqual([]);
    table.skipTo(3);
    expect(table.hit(0, 0)).toBe(20);
  });

  test("Intimidation: an enemy deals half during its owner's next turn only", () => {
    const table = duel([card('Mew', holding('intimidation'))]);
    table.play(use(0, 'Onix'));
    table.skipTo(2);
    expect(table.hit(0, 0)).toBe(10);
    expect(table.hit(1, 0)).toBe(20);
    table.skipTo(4);
    expect(table.hit(0, 0)).toBe(20);
  });

  test.each([earth, water, fire, air])(
    'Ether beats every element, in attack and in defence (%#)',
    (element) => {
      const table = duel([card('Mew', holding('ether-affinity'))], [element()]);
      table.play(use(0, 'Mew'));
      expect(table.hit(0, 0)).toBe(30);
      expect(table.hit(0, 0)).toBe(10);
    },
  );

  test.each([earth, water, fire, air])(
    'every element beats Plomb, in attack and in defence (%#)',
    (element) => {
      const table = duel([element(holding('lead-affinity'))]);
      table.play(use(0, 'Onix'));
      expect(table.hit(0, 0)).toBe(30);
      expect(table.hit(0, 0)).toBe(10);
    },
  );
});

describe('rulings', () => {
  test.each([
    ['ether', 'ether', 20],
    ['lead', 'lead', 20],
    ['ether', 'lead', 30],
    ['lead', 'ether', 10],
  ] as const)('%s attacks %s for %i', (mine, theirs, damage) => {
    expect(duel([card('Mew', bearing(mine))], [card('Onix', bearing(theirs))]).hit(0, 0)).toBe(damage);
  });

  test('the latest change of affinity wins', () => {
    const table = duel([card('Mew', holding('ether-affinity'))], [card('Onix', holding('lead-affinity'))]);
    table.play(use(0, 'Mew'));
    table.skipTo(2);
    table.play(use(0, 'Mew'));
    expect(table.at(0, 0).affinity).toBe(Affinity.Lead);

    const reversed = duel([card('Mew', holding('ether-affinity'), bearing('lead'))]);
    reversed.play(use(0, 'Mew'));
    expect(reversed.at(0, 0).affinity).toBe(Affinity.Ether);
  });

  test.each([
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
  ])('the order of use does not change the damage (%i, %i, %i)', (...order) => {
    const table = duel(
      [
        card('Mew', holding('berserk'), bearing('intimidation')),
        card('Paras', holding('war-fervour')),
        card('Évoli', holding('ether-affinity')),
      ],
      [card('Onix', bearing('resistance'))],
    );
    table.play(...order.map((user) => use(user, 'Mew')));
    expect(table.hit(0, 0)).toBe((20 * 2 + 10 + 10) / 2 - 10);
  });

  test('halving rounds down', () => {
    const table = duel([card('Mew', { attack: 30 }, bearing('intimidation', 'intimidation'))]);
    expect(table.hit(0, 0)).toBe(7);
  });

  test('the same effect twice stacks', () => {
    const table = duel([card('Mew', holding('war-fervour')), card('Paras', holding('regeneration'))]);
    table.play(use(0, 'Mew'), use(1, 'Mew'));
    table.skipTo(3);
    table.play(use(0, 'Mew'));
    expect(table.hit(0, 0)).toBe(40);
  });
});

describe('worked cases', () => {
  test('Feu 10 under Peur attacks Eau with Résistance: 0 damage, and no healing', () => {
    const table = duel(
      [card('Mew', water({ health: 100 }), holding('resistance')), card('Paras', holding('fear'))],
      [card('Onix', { attack: 10 })],
    );
    table.play(use(0, 'Mew'), use(1, 'Onix'));
    table.skipTo(2);
    expect(table.hit(0, 0)).toBe(0);
    expect(table.at(0, 0).health).toBe(100);
  });

  test('Eau 30 with Berserk and Ferveur attacks Feu: 80, then 50', () => {
    const table = duel([
      card('Mew', water({ attack: 30 }), holding('berserk')),
      card('Paras', holding('war-fervour')),
    ]);
    table.play(use(0, 'Mew'), use(1, 'Mew'));
    expect(table.hit(0, 0)).toBe(80);
    table.skipTo(3);
    expect(table.hit(0, 0)).toBe(50);
  });

  test('Eau 40, intimidated, attacks Feu with Résistance: 15', () => {
    const table = duel(
      [card('Mew', holding('resistance')), card('Paras', holding('intimidation'))],
      [card('Onix', water({ attack: 40 }))],
    );
    table.play(use(0, 'Mew'), use(1, 'Onix'));
    table.skipTo(2);
    expect(table.hit(0, 0)).toBe(15);
  });

  test('Air 20 attacks Ether for 10, then Plomb for 30', () => {
    const table = duel(
      [card('Mew', air(), holding('lead-affinity'))],
      [card('Onix', holding('ether-affinity')), card('Abo')],
    );
    table.play(use(0, 'Abo'));
    table.skipTo(2);
    table.play(use(0, 'Onix'));
    table.skipTo(3);
    expect(table.hit(0, 0)).toBe(10);
    table.skipTo(5);
    expect(table.hit(0, 1)).toBe(30);
  });
});
