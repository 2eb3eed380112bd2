import { expect, test } from '@jest/globals';
import { air, attack, earth, fire, scene, water } from './scene.js';

const elements = { earth, water, fire, air };

// An attack of 20, on each of the four elements.
test.each([
  ['earth', { earth: 20, water: 30, fire: 20, air: 10 }],
  ['water', { earth: 10, water: 20, fire: 30, air: 20 }],
  ['fire', { earth: 20, water: 10, fire: 20, air: 30 }],
  ['air', { earth: 30, water: 20, fire: 10, air: 20 }],
] as const)('%s deals 10 more with the advantage and 10 less against it', (attacker, expected) => {
  const dealt = Object.entries(elements).map(([name, target]) => {
    const { play, health } = scene({ field: [elements[attacker]()] }, { field: [target()] });
    play(attack(0, 0));
    return [name, 200 - (health(1)[0] ?? 0)];
  });
  expect(Object.fromEntries(dealt)).toEqual(expected);
});

test('an attack can deal 0, and never heals', () => {
  const { play, health, events } = scene(
    { field: [fire({ attack: 10 })] },
    { field: [water({ health: 50 })] },
  );
  play(attack(0, 0));
  expect(health(1)[0]).toBe(50);
  expect(events).toContainEqual(
    expect.objectContaining({ kind: 'attacked', damage: 0, matchup: 'disadvantage' }),
  );
});

test('the target does not strike back', () => {
  const { play, health } = scene({ field: [fire()] }, { field: [water({ attack: 40 })] });
  play(attack(0, 0));
  expect(health(0)[0]).toBe(200);
});

test.each([20, 10])("a target with %d health that takes 20 goes to its owner's discard pile", (left) => {
  const { play, field, side } = scene(
    { field: [fire()] },
    { field: [fire({ name: 'Abo', health: left }), fire()] },
  );
  play(attack(0, 0));
  expect(field(1)[0]).toBeNull();
  expect(side(1).discard).toMatchObject([{ name: 'Abo', health: 0 }]);
  expect(side(0).discard).toEqual([]);
});

test('a target left with any health stays', () => {
  const { play, health } = scene({ field: [fire()] }, { field: [fire({ health: 21 })] });
  play(attack(0, 0));
  expect(health(1)[0]).toBe(1);
});
