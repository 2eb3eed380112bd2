import { expect, test } from '@jest/globals';
import { watchStreaks } from '../../../exercises/pacman/watchStreaks.js';
import { Score } from '../../../src/model/pacman/chase/Score.js';

const KINDS = { '.': 'eat-small-dot', o: 'eat-big-dot', F: 'eat-bonus' } as const;

test.each([
  ['', 0],
  ['...', 3],
  ['...o..', 3],
  ['.F..o....', 4],
])('after « %s », where o is an energizer and F a fruit, the longest run is %i', (meal, longest) => {
  const score = new Score();
  const streaks = watchStreaks(score);
  for (const sign of meal)
    score.update({ kind: KINDS[sign as keyof typeof KINDS], tile: { row: 0, column: 0 }, value: 10 });
  expect(streaks.getLongest()).toBe(longest);
});
