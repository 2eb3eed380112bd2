import { expect, test } from '@jest/globals';
import { createBalancedFactory } from '../../../exercises/pookemon/createBalancedFactory.js';
import { Chance } from '../../../src/model/core/Chance.js';
import { names } from '../../model/pookemon/cards/card.js';

const create = (seed: number) => createBalancedFactory(Chance.fromSeed(seed)).create(100);

test('health is 230, less three times the attack', () => {
  expect(new Set(create(1).map(({ attack, health }) => `attack ${attack}, health ${health}`))).toEqual(
    new Set([
      'attack 10, health 200',
      'attack 20, health 170',
      'attack 30, health 140',
      'attack 40, health 110',
    ]),
  );
});

test('each Pokémon starts with its full health', () => {
  expect(create(1).filter(({ health, maxHealth }) => health !== maxHealth).length).toBe(0);
});

test('no two share a name, and every element is drawn', () => {
  expect(new Set(names(create(1))).size).toBe(100);
  expect(new Set(create(1).map(({ element }) => element)).size).toBe(4);
});

test('the same seed gives the same Pokémon, and another seed others', () => {
  expect(create(2)).toEqual(create(2));
  expect(names(create(2))).not.toEqual(names(create(3)));
});
