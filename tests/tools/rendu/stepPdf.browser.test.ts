import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBuilt } from '../../support/run.js';
import { wholeKit } from './kits.js';
import { pdfFacts } from './pdfFacts.js';
import { BARE_GIT } from './Student.js';

const A3 = 1191;

test.each([
  ['pookemon', 3, 15],
  ['hearthstone', 1, 25],
])('the PDF of %s, step %i, has at most %i pages, at 7 points or more', (game, step, most) => {
  const { folder } = wholeKit();
  const call = ['rendu', `${step}`, '--game', game, '--archive', '--no-verify', '--project', folder];
  expect(runBuilt(call, '', BARE_GIT).code).toBe(0);

  const name = `${game}-rendu${step}`;
  const files = unzipSync(readFileSync(join(folder, `${name}.zip`)));
  const { pages, smallestLetter } = pdfFacts(files[`${name}/rapport.pdf`] ?? new Uint8Array());
  expect(pages.length).toBeGreaterThan(most / 2);
  expect(pages.length).toBeLessThanOrEqual(most);
  expect(Math.max(...pages)).toBeLessThanOrEqual(A3);
  expect(smallestLetter).toBeGreaterThanOrEqual(7);
  expect(smallestLetter).toBeLessThan(9);
});
