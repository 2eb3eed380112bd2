import { expect, test } from '@jest/globals';
import { membersByType } from '../../../tools/find/review/Snapshot.js';
import { readCode } from '../../../tools/read/code/readCode.js';

test('a type does not hide the members of its namesake', async () => {
  const model = await readCode({
    'Card.java': 'class Card { enum State { HIDDEN } }',
    'Game.java': 'class Game { enum State { OVER; void next() {} } }',
  });
  expect(membersByType(model).get('State')).toEqual(['HIDDEN', 'OVER', 'next()']);
});
