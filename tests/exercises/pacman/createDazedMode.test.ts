import { expect, test } from '@jest/globals';
import { createDazedMode } from '../../../exercises/pacman/createDazedMode.js';
import { Junction } from '../../../src/model/pacman/chase/Junction.js';
import { Modes } from '../../../src/model/pacman/ghosts/Modes.js';
import { CLASSIC_MAZE } from '../../../src/model/pacman/maze/mazes.js';
import { Left, Up } from '../../model/pacman/board/play.js';
import { PINKY } from '../../model/pacman/chase/turnsOf.js';
import { ghostOf, levelBoard } from '../../model/pacman/levels/levelBoard.js';

const modes = new Modes();

test('a dazed ghost is neither dangerous nor edible', () => {
  expect(createDazedMode()).toMatchObject({ isDangerous: false, isEdible: false });
});

test.each([
  [1, 0.47],
  [5, 0.6],
])('on level %i it makes for its corner at %f, which is half its speed', (level, speed) => {
  const board = levelBoard(CLASSIC_MAZE, level);
  const pinky = ghostOf(board, PINKY);
  const junction = new Junction(board.getMaze(), { row: 8, column: 6 }, Left);
  expect(createDazedMode().getSpeed(pinky)).toBe(speed);
  expect(createDazedMode().getTarget(pinky)).toEqual({ row: 0, column: 2 });
  expect(createDazedMode().chooseExit(pinky, junction)).toBe(Up);
});

test('a new phase wakes it, an energizer frightens it, and it cannot be eaten', () => {
  const dazed = createDazedMode();
  expect(dazed.obey(modes.chase).name).toBe('chase');
  expect(dazed.frighten(modes).name).toBe('frightened');
  expect(dazed.beEaten(modes)).toBe(dazed);
});
