import { describe, expect, test } from '@jest/globals';
import { COMMON_CARDS } from '../../../src/model/hearthstone/names.js';
import {
  ally,
  attack,
  boar,
  card,
  champion,
  defender,
  endTurn,
  enemy,
  enemyHero,
  HEROES,
  leader,
  ownHero,
  power,
  scene,
  wolfrider,
  yeti,
} from './scene.js';

test('each hero makes the five common cards and its own three, and no other', () => {
  const heroes = Object.values(HEROES);
  const made = heroes.map((hero) => hero.cardNames().map((name) => hero.createCard(name).name));
  expect(made).toEqual([
    [...COMMON_CARDS, 'mirror-image', 'arcane-explosion', 'polymorph'],
    [...COMMON_CARDS, 'chillblade-champion', 'blessing-of-might', 'consecration'],
    [...COMMON_CARDS, 'whirlwind', 'public-defender', 'shield-block'],
  ]);
  expect(() => heroes[0]?.createCard('whirlwind')).toThrow('no card named');
});

test.each([
  ['stonetusk-boar', 1, '1/1', []],
  ['goldshire-footman', 1, '1/2', ['taunt']],
  ['wolfrider', 3, '3/1', ['charge']],
  ['raid-leader', 3, '3/2', ['leadership']],
  ['chillwind-yeti', 4, '4/5', []],
  ['chillblade-champion', 4, '3/2', ['charge', 'lifesteal']],
  ['public-defender', 2, '0/7', ['taunt']],
] as const)('%s costs %i and fights as a %s with %j', (name, cost, figures, effects) => {
  const table = scene({ hand: [name] }).play(card(name));
  expect(table.side(0).mana).toEqual(10 - cost);
  expect(table.field(0)).toEqual([figures]);
  expect(table.side(0).field[0]?.effects).toEqual(effects);
});

test.each([
  ['mirror-image', 1, null],
  ['arcane-explosion', 2, null],
  ['polymorph', 4, enemy(0)],
  ['blessing-of-might', 1, enemy(0)],
  ['consecration', 4, null],
  ['whirlwind', 1, null],
  ['shield-block', 3, null],
] as const)('%s costs %i', (name, cost, target) => {
  expect(
    scene({ hand: [name] }, { field: [yeti()] })
      .play(card(name, target))
      .side(0).mana,
  ).toBe(10 - cost);
});

describe('spells', () => {
  test('Mirror Image summons two 0/2 minions with Taunt', () => {
    const table = scene({ hand: ['mirror-image'] }).play(card('mirror-image'));
    expect(table.field(0)).toEqual(['0/2', '0/2']);
    expect(table.side(0).field.map(({ effects }) => effects)).toEqual([['taunt'], ['taunt']]);
  });

  test('Arcane Explosion deals 1 to every enemy minion, and nothing to heroes', () => {
    const table = scene({ hand: ['arcane-explosion'], field: [boar()] }, { field: [boar(), yeti()] });
    table.play(card('arcane-explosion'));
    expect(table.field(0)).toEqual(['1/1']);
    expect(table.field(1)).toEqual(['4/4']);
    expect(table.life(1)).toEqual([30, 0]);
  });

  test('Consecration deals 2 to every enemy, the hero and its armour included', () => {
    const table = scene(
      { hand: ['consecration'], field: [boar()] },
      { armour: 1, field: [leader(), yeti()] },
    );
    table.play(card('consecration'));
    expect(table.field(0)).toEqual(['1/1']);
    expect(table.field(1)).toEqual(['4/3']);
    expect(table.life(1)).toEqual([29, 0]);
  });

  test('Whirlwind deals 1 to the minions of both sides, and nothing to heroes', () => {
    const table = scene({ hand: ['whirlwind'], field: [wolfrider()] }, { field: [wolfrider()] }).play(
      card('whirlwind'),
    );
    expect(table.field(0)).toEqual([]);
    expect(table.field(1)).toEqual([]);
    expect(table.life(0)).toEqual([30, 0]);
    expect(table.life(1)).toEqual([30, 0]);
  });

  test('Whirlwind only wounds a minion that has more than 1 health', () => {
    const table = scene({ hand: ['whirlwind'], field: [yeti()] }, { field: [yeti()] }).play(
      card('whirlwind'),
    );
    expect(table.field(0)).toEqual(['4/4']);
    expect(table.field(1)).toEqual(['4/4']);
  });

  test('Blessing of Might can be cast when the only minion is an ally', () => {
    const table = scene({ hand: ['blessing-of-might'], field: [yeti()] });
    expect(table.refusal(card('blessing-of-might', ally(0)))).toBeNull();
  });

  test('all the damage is dealt, then the dead leave together', () => {
    const table = scene({ hand: ['consecration'] }, { field: [boar(), leader(), yeti(), boar()] }).play(
      card('consecration'),
    );
    expect(table.events.filter(({ kind }) => kind === 'minions-died')).toMatchObject([
      { seat: 1, minions: ['stonetusk-boar', 'raid-leader', 'stonetusk-boar'] },
    ]);
  });

  test('Shield Block gives 5 armour and draws a card', () => {
    const table = scene({ hand: ['shield-block'] }).play(card('shield-block'));
    expect(table.life(0)).toEqual([30, 5]);
    expect(table.hand(0).length).toBe(1);
  });

  test('Blessing of Might gives 3 attack for good, stacks, and works on either side', () => {
    const blessing = (slot = ally(0)) => card('blessing-of-might', slot);
    const hand = new Array<'blessing-of-might'>(3).fill('blessing-of-might');
    const table = scene({ hand, field: [yeti({ health: 2 })] }, { field: [defender()] });
    table.play(blessing(), blessing(), blessing(enemy(0)), endTurn, endTurn);
    expect(table.field(0)).toEqual(['10/2']);
    expect(table.field(1)).toEqual(['3/7']);
  });

  test('Polymorph leaves a plain 1/1 in the same place, and is no death', () => {
    const table = scene(
      { hand: ['polymorph'] },
      { field: [yeti(), champion({ blessings: 1, health: 1 }), yeti()] },
    );
    table.play(card('polymorph', enemy(1)));
    expect(table.side(1).field[1]).toMatchObject({ name: 'sheep', effects: [] });
    expect(table.field(1)).toEqual(['4/5', '1/1', '4/5']);
    expect(table.events.map(({ kind }) => kind)).toEqual(['card-played']);
  });

  test("a player's own polymorphed minion cannot attack this turn", () => {
    const table = scene({ hand: ['polymorph'], field: [wolfrider()] }).play(card('polymorph', ally(0)));
    expect(table.refusal(attack(0, enemyHero))).toBe('just-arrived');
  });

  test.each(['polymorph', 'blessing-of-might'] as const)(
    '%s needs a minion, and a refusal costs nothing',
    (name) => {
      expect(scene({ hand: [name] }).refusal(card(name, enemyHero))).toBe('no-minion-to-target');
      const table = scene({ hand: [name] }, { field: [boar()] });
      const refusals = [enemyHero, ownHero, null, enemy(1)].map((target) =>
        table.refusal(card(name, target)),
      );
      expect(refusals).toEqual(['minions-only', 'minions-only', 'target-needed', 'no-such-minion']);
      expect(table.side(0).mana).toBe(10);
      expect(table.hand(0)).toEqual([name]);
    },
  );

  test.each(['arcane-explosion', 'whirlwind'] as const)(
    '%s can be played on an empty board, and takes no target',
    (name) => {
      const table = scene({ hand: [name] });
      expect(table.refusal(card(name, enemyHero))).toBe('no-target-needed');
      expect(table.refusal(card(name))).toBeNull();
    },
  );
});

describe('powers', () => {
  test('the Fireball deals 1 to an enemy, and never to an ally', () => {
    const table = scene({ hero: 'mage', field: [yeti()] }, { field: [yeti()] });
    expect([ally(0), ownHero].map((target) => table.refusal(power(target)))).toEqual([
      'enemies-only',
      'enemies-only',
    ]);
    expect(table.play(power(enemy(0))).field(1)).toEqual(['4/4']);
  });

  test('Reinforce summons a 1/1 Silver Hand Recruit', () => {
    const { field } = scene({ hero: 'paladin' }).play(power()).side(0);
    expect(field).toMatchObject([{ name: 'silver-hand-recruit', attack: 1, health: 1, effects: [] }]);
  });

  test('Armour Up gives 2 armour', () => {
    expect(scene({ hero: 'warrior' }).play(power()).life(0)).toEqual([30, 2]);
  });
});
