import { expect, test } from '@jest/globals';
import { USUAL_SETTINGS } from '../../../../src/model/pacman/full/PacManSettings.js';
import { SPARE_LIVES } from '../../../../src/model/pacman/levels/LevelBoard.js';

test('the full game starts with as many spare lives as the steps', () => {
  expect(USUAL_SETTINGS.spareLives).toBe(SPARE_LIVES);
});
