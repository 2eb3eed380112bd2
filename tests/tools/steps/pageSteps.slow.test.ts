import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { scratch } from '../../support/run.js';
import { exported } from './exported.js';

test.each([
  ['pacman', 1],
  ['pacman', 2],
  ['pacman', 3],
  ['pacman', 4],
  ['pvz', 1],
])('%s, step %i installs, passes its checks and builds its page, as a project of its own', (game, step) => {
  expect(exported(game, step)('start')).toContain('index.html');
  expect(readFileSync(scratch('project/dist/game.js'), 'utf8')).toContain('requestAnimationFrame');
});
