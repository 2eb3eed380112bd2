import { expect, test } from '@jest/globals';
import { doubleAttack } from '../../../exercises/hearthstone/doubleAttack.js';
import { Blessing } from '../../../src/model/hearthstone/traits/Blessing.js';
import { Charge } from '../../../src/model/hearthstone/traits/Charge.js';
import { PrintedTraits } from '../../../src/model/hearthstone/traits/PrintedTraits.js';
import { Taunt } from '../../../src/model/hearthstone/traits/Taunt.js';

const yeti = new PrintedTraits(4, 5);

test('it doubles what lies beneath it, and not what is added later', () => {
  expect(doubleAttack(new Blessing(yeti)).attack()).toBe(14);
  expect(new Blessing(doubleAttack(yeti)).attack()).toBe(11);
  expect(doubleAttack(doubleAttack(yeti)).attack()).toBe(16);
});

test('the minion keeps its health and its keywords', () => {
  const traits = doubleAttack(new Taunt(new Charge(yeti)));
  expect(traits.maxHealth).toBe(5);
  expect(traits.mustBeAttackedFirst()).toBe(true);
  expect(traits.waitsOnArrival()).toBe(false);
  expect(traits.effects().slice(0, 2)).toEqual(['charge', 'taunt']);
});

test('the traits that it was given do not change', () => {
  doubleAttack(yeti);
  expect(yeti.attack()).toBe(4);
});
