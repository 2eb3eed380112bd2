import { expect, test } from '@jest/globals';
import { appendFileSync } from 'node:fs';
import { scratch } from '../../../support/run.js';
import { exported } from '../../../tools/steps/exported.js';

test('the program installs, passes its checks and is played to its end, as a project of its own', () => {
  const npm = exported('hearthstone', 1);
  expect(npm('start -- --seed 1', `1\n1\n${'\np h\nfin\n'.repeat(100)}`)).toMatch(/Joueur [12] a gagné !\n$/);

  appendFileSync(scratch('project/tests/model/hearthstone/scene.ts'), "export const mana: number = 'ten';\n");
  expect(() => npm('run typecheck')).toThrow();
});
