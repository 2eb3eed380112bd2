import type { PositionMessages } from './PositionMessages.js';

export const english: PositionMessages = {
  notAPixel: 'expected a positive number of pixels, with at most two decimals.',
  otherWalls: '"tiles" may differ from "maze" only in its dots.',
  noSpareLife: 'the phase "life-over" needs a spare life, given in "spareLives".',
  inMidCut: 'a scenario cannot begin while Pac-Man cuts a corner: "drift" must be null.',
  tooManyEaten: '"fright.ghostsEaten" and the frightened ghosts add up to more than four.',
  offCorridor: (actor) =>
    `${actor} is not in the middle of a corridor, facing along it. A tile's centre is at x = 8 × column + 3, y = 8 × row + 3.`,
  outOfHouse: (actor) => `${actor} is not in the house, although its "penState" says so.`,
  blueWithoutFright: (actor) => `${actor} is frightened, although "fright.framesLeft" is 0.`,
  repeatedGhost: (actor) => `${actor} is listed twice.`,
};
