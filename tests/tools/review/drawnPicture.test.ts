import { expect, test } from '@jest/globals';
import { drawnPicture } from '../../../tools/commands/review/drawnPicture.js';

const BLOCK = [{ line: 2, text: 'class Deck' }];

const boxesAt = (...lefts: number[]) => ({
  svg: lefts.map((left) => `<g class="entity"><rect x="${left}" y="0" width="10" height="10"/></g>`).join(''),
});

test.each([
  ['stacks its boxes', boxesAt(0, 5)],
  ['gives up', { error: 'UnparsableGraphvizException' }],
])('a diagram on which Graphviz %s is drawn in the other direction', async (_, failure) => {
  const picture = await drawnPicture(BLOCK, (text) =>
    Promise.resolve(text.includes('left to right') ? boxesAt(0, 20) : failure),
  );
  expect(picture).toMatchObject({ rendering: boxesAt(0, 20), isTurned: true });
});

test('one that can be read is left as they drew it', async () => {
  expect(await drawnPicture(BLOCK, () => Promise.resolve(boxesAt(0, 10)))).toMatchObject({ isTurned: false });
});
