import { expect, test } from '@jest/globals';
import { attack, boar, card, enemy, leader, scene, yeti } from './scene.js';

test('the Raid Leader boosts itself and the allies already there, and no enemy', () => {
  const table = scene({ hand: ['raid-leader'], field: [boar()] }, { field: [boar()] }).play(
    card('raid-leader'),
  );
  expect(table.field(0)).toEqual(['2/1', '3/2']);
  expect(table.field(1)).toEqual(['1/1']);
});

test("minions that arrive later get the Raid Leader's bonus, and lose it when it dies", () => {
  const table = scene({ hand: ['mirror-image'], field: [leader()] }, { field: [yeti()] }).play(
    card('mirror-image'),
  );
  expect(table.field(0)).toEqual(['3/2', '1/2', '1/2']);
  expect(table.play(attack(0, enemy(0))).field(0)).toEqual(['0/2', '0/2']);
});

test('two Raid Leaders stack', () => {
  expect(scene({ field: [leader(), leader(), boar()] }).field(0)).toEqual(['4/2', '4/2', '3/1']);
});

test("a dying Raid Leader's bonus counts in its last fight", () => {
  expect(
    scene({ field: [leader()] }, { field: [yeti()] })
      .play(attack(0, enemy(0)))
      .field(1),
  ).toEqual(['4/2']);
  expect(
    scene({ field: [yeti()] }, { field: [leader()] })
      .play(attack(0, enemy(0)))
      .field(0),
  ).toEqual(['4/2']);
});

test('Polymorph on a Raid Leader ends its aura at once', () => {
  const table = scene({ hand: ['polymorph'] }, { field: [leader(), yeti()] }).play(
    card('polymorph', enemy(0)),
  );
  expect(table.field(1)).toEqual(['1/1', '4/5']);
});

test('Polymorph on a twice-blessed Yeti beside its Raid Leader leaves a 2/1', () => {
  const table = scene({ hand: ['polymorph'] }, { field: [leader(), yeti({ blessings: 2 })] });
  expect(table.field(1)).toEqual(['3/2', '11/5']);
  expect(table.play(card('polymorph', enemy(1))).field(1)).toEqual(['3/2', '2/1']);
});
