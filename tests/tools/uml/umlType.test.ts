import { expect, test } from '@jest/globals';
import { umlType } from '../../../tools/read/code/umlType.js';

test.each([
  ['void', ''],
  ['readonly Card[]', 'Card[*]'],
  ['(Card | null)[]', 'Card[*]'],
  ['ReadonlyArray<Card>', 'Card[*]'],
  ['readonly [ Player, Player ]', 'Player[2]'],
  ['Card | null', 'Card[0..1]'],
  ['Observer<Event> | undefined', 'Observer<Event>[0..1]'],
  ["readonly G['move'][]", 'G::move[*]'],
  ["Entries<Omit<Snapshot, 'hand' | 'field'>>", 'Entries<Snapshot>'],
  ["Extract<Gain, { kind: 'dot'; }> | null", 'Gain[0..1]'],
  ['Readonly<Partial<Record<Suit, (card: Card) => string[]>>>', 'Record<Suit, (card: Card) => string[*]>'],
  ['ReadonlyCard', 'ReadonlyCard'],
])('%s is written %s', (type, notation) => {
  expect(umlType(type)).toBe(notation);
});
