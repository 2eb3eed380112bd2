import { expect, test } from '@jest/globals';
import { Field } from '../../../../src/model/pookemon/table/Field.js';
import { card, cards } from '../cards/card.js';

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

test('a slot keeps its position on a field that a subclass has made longer', () => {
  class LongerField extends Field {
    protected override readonly occupants = [...cards('F', Field.SLOTS), null];
  }
  const field = new LongerField();
  const mew = card('Mew');
  expect(field.firstEmptySlot()).toBe(Field.SLOTS);
  field.place(mew, Field.SLOTS);
  expect(field.at(Field.SLOTS)).toBe(mew);
  expect(field.firstEmptySlot()).toBe(-1);
  field.remove(mew);
  expect(field.slots.at(-1)).toBeNull();
  expect(field.at(Field.SLOTS + 1)).toBeNull();
  expect(field.at(-1)).toBeNull();
});
