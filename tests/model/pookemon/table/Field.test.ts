import { expect, test } from '@jest/globals';
import { Field } from '../../../../src/model/pookemon/table/Field.js';
import { card } from '../cards/card.js';

test('a field has three slots, empty at first', () => {
  expect(new Field().slots).toEqual([null, null, null]);
});

test('a slot keeps its position when its Pokémon leaves', () => {
  const field = new Field();
  const mew = card('Mew');
  const abo = card('Abo');
  field.place(mew, 0);
  field.place(abo, 1);
  field.remove(mew);
  expect(field.at(0)).toBeNull();
  expect(field.at(1)).toEqual(abo);
  expect(field.firstEmptySlot()).toBe(0);
});

test('a slot that is taken, or that does not exist, takes no Pokémon', () => {
  const field = new Field();
  field.place(card('Mew'), 0);
  for (const slot of [0, -1, Field.SLOTS])
    expect(() => {
      field.place(card('Abo'), slot);
    }).toThrow('not free');
});
