import { describe, expect, test } from '@jest/globals';
import { Life } from '../../../src/model/hearthstone/Life.js';
import { Minion } from '../../../src/model/hearthstone/minions/Minion.js';
import { Blessing } from '../../../src/model/hearthstone/traits/Blessing.js';
import { Charge } from '../../../src/model/hearthstone/traits/Charge.js';
import { Enchantment } from '../../../src/model/hearthstone/traits/Enchantment.js';
import { Leadership } from '../../../src/model/hearthstone/traits/Leadership.js';
import { Lifesteal } from '../../../src/model/hearthstone/traits/Lifesteal.js';
import { PrintedTraits } from '../../../src/model/hearthstone/traits/PrintedTraits.js';
import { Taunt } from '../../../src/model/hearthstone/traits/Taunt.js';
import type { Effect, Traits } from '../../../src/model/hearthstone/traits/Traits.js';

const yeti = new PrintedTraits(4, 5);

function answersOf(traits: Traits) {
  const hero = new Life();
  hero.takeDamage(20);
  traits.afterDealing(3, hero);
  return {
    attack: traits.attack(),
    aura: traits.aura(),
    mustBeAttackedFirst: traits.mustBeAttackedFirst(),
    waitsOnArrival: traits.waitsOnArrival(),
    healing: hero.health - 10,
  };
}

describe('a bare decorator', () => {
  class Bare extends Enchantment {
    protected readonly effect: Effect = 'blessing';
  }

  /** Its every answer differs from an ordinary minion's. */
  const odd: Traits = {
    maxHealth: 9,
    attack: () => 7,
    aura: () => 2,
    mustBeAttackedFirst: () => true,
    waitsOnArrival: () => false,
    afterDealing: (damage, hero) => {
      hero.heal(damage);
    },
    effects: () => ['taunt', 'charge'],
  };

  test('gives the answers of what it wraps', () => {
    expect(answersOf(new Bare(yeti))).toEqual(answersOf(yeti));
    expect(answersOf(new Bare(odd))).toEqual(answersOf(odd));
  });

  test('lists its own effect after the others', () => {
    expect(new Bare(odd).effects()).toEqual(['taunt', 'charge', 'blessing']);
  });
});

describe('a keyword', () => {
  test.each([
    ['Taunt', new Taunt(yeti), { mustBeAttackedFirst: true }],
    ['Charge', new Charge(yeti), { waitsOnArrival: false }],
    ['Blessing', new Blessing(yeti), { attack: 7 }],
    ['Leadership', new Leadership(yeti), { aura: 1 }],
    ['Lifesteal', new Lifesteal(yeti), { healing: 3 }],
  ])('changes one answer, and no other: %s', (_, traits, change) => {
    expect(answersOf(traits)).toEqual({ ...answersOf(yeti), ...change });
  });

  test('adds to the same keyword beneath it', () => {
    expect(new Blessing(new Blessing(yeti)).attack()).toBe(10);
    expect(new Leadership(new Leadership(yeti)).aura()).toBe(2);
    expect(answersOf(new Lifesteal(new Lifesteal(yeti))).healing).toBe(6);
  });

  test('can be gained in play, by a minion that keeps its wounds and its other effects', () => {
    const minion = new Minion('chillwind-yeti', new Taunt(yeti));
    minion.takeDamage(2);
    minion.bless();
    expect(minion).toMatchObject({ attack: 7, health: 3, effects: ['taunt', 'blessing'] });
  });
});
