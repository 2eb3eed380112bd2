import { describe, expect, test } from '@jest/globals';
import { Chance } from '../../../src/model/core/Chance.js';
import { MinionCard } from '../../../src/model/hearthstone/cards/MinionCard.js';
import { Whirlwind } from '../../../src/model/hearthstone/cards/Whirlwind.js';
import { ArmourUp } from '../../../src/model/hearthstone/heroes/ArmourUp.js';
import { Hero } from '../../../src/model/hearthstone/heroes/Hero.js';
import { Mage } from '../../../src/model/hearthstone/heroes/Mage.js';
import { Paladin } from '../../../src/model/hearthstone/heroes/Paladin.js';
import { Warrior } from '../../../src/model/hearthstone/heroes/Warrior.js';
import { COMMON_CARDS } from '../../../src/model/hearthstone/names.js';

describe('any hero', () => {
  class Novice extends Hero<'whirlwind'> {
    readonly name = 'warrior';
    readonly ownCards = ['whirlwind'] as const;
    createOwnCard = () => new Whirlwind();
    createPower = () => new ArmourUp();
  }

  test('makes a common card itself, and leaves its own cards to its factory method', () => {
    expect(new Novice().createCard('wolfrider')).toEqual(new MinionCard('wolfrider'));
    expect(new Novice().createCard('whirlwind')).toBeInstanceOf(Whirlwind);
  });

  test("refuses another hero's card", () => {
    expect(() => new Novice().createCard('polymorph')).toThrow('no card named');
    expect(() => new Novice().createCard('public-defender')).toThrow('no card named');
  });

  test('draws each of its kinds of card, and the same seed gives the same draws', () => {
    const draws = (chance: Chance) => Array.from({ length: 100 }, () => new Novice().drawCard(chance).name);
    expect(new Set(draws(Chance.fromSeed(1)))).toEqual(new Set([...COMMON_CARDS, 'whirlwind']));
    expect(draws(Chance.fromSeed(2))).toEqual(draws(Chance.fromSeed(2)));
  });
});

const HEROES: [string, Hero, string[], string][] = [
  ['Mage', new Mage(), ['MirrorImage', 'ArcaneExplosion', 'Polymorph'], 'Fireball'],
  ['Paladin', new Paladin(), ['MinionCard', 'BlessingOfMight', 'Consecration'], 'Reinforce'],
  ['Warrior', new Warrior(), ['Whirlwind', 'MinionCard', 'ShieldBlock'], 'ArmourUp'],
];

test.each(HEROES)('the %s has factory methods of its own', (_, hero, classes, power) => {
  const cards = hero.ownCards.map((name) => hero.createOwnCard(name));
  expect(cards.map((card) => card.name)).toEqual(hero.ownCards);
  expect(cards.map((card) => card.constructor.name)).toEqual(classes);
  expect(hero.createPower().constructor.name).toBe(power);
});
