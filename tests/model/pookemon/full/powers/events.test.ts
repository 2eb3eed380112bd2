import { expect, test } from '@jest/globals';
import { attack, endTurn } from '../scene.js';
import { bearing, card, duel, holding, pick, use } from './powerScene.js';

const told = ({ events }: ReturnType<typeof duel>, kind: string) =>
  events.filter((event) => event.kind === kind);

test('a power is announced with its user and its targets', () => {
  const table = duel([card('Mew', holding('immunity'))]);
  table.play(use(0, 'Onix'), pick('Mew'));
  expect(told(table, 'power-used')).toEqual([
    { kind: 'power-used', seat: 0, user: 'Mew', power: 'immunity', targets: ['Onix', 'Mew'] },
  ]);
});

test('the cards that it picks in a hand are not named', () => {
  const table = duel({ field: [card('Mew', holding('manipulation')), {}, {}], hand: [card('Abra')] });
  table.play(use(0, 'Abra'), pick(null));
  expect(told(table, 'power-used')).toMatchObject([{ targets: [] }]);
});

test('healing announces what was really gained, and nothing if nobody was hurt', () => {
  const [hurt, whole] = [195, 200].map((health) => {
    const table = duel([card('Mew', holding('area-heal')), card('Paras', { health })]);
    table.play(use(0));
    return told(table, 'healed');
  });
  expect(hurt).toEqual([{ kind: 'healed', seat: 0, gains: [{ name: 'Paras', amount: 5 }] }]);
  expect(whole).toEqual([]);
});

test('poison is announced for the poisoned alone', () => {
  const table = duel([card('Mew')], [card('Onix'), card('Abo', bearing('poison'))]);
  table.play(endTurn);
  expect(told(table, 'poisoned')).toEqual([
    { kind: 'poisoned', seat: 1, name: 'Abo', damage: 10, healthLeft: 190 },
  ]);
});

test('the loss of the fourth slot is announced, whatever other effects its holder bore', () => {
  const table = duel([card('Mew')], [card('Onix', bearing('territory', 'fear'), { health: 10 }), {}, {}, {}]);
  table.play(attack(0, 0));
  expect(told(table, 'slot-lost')).toEqual([{ kind: 'slot-lost', seat: 1, name: 'Onix' }]);
  expect(table.field(1)).toHaveLength(3);
});
