import { expect, test } from '@jest/globals';
import { Journal } from '../../../src/view/core/play/Journal.js';

test('news that is too long shares rows, oldest first, and a bar parts a heading from its neighbours', () => {
  const journal = new Journal({ tell: ({ kind }) => kind, conclude: () => '' }, [], 0);
  for (const kind of ['  One.', '  Two!', 'Turn 2', '  Three.', '  Four.']) journal.update({ kind });
  journal.condense(2);
  expect(journal.take(0)).toEqual(['  One. Two! │ Turn 2 │ Three.', '  Four.']);
});
