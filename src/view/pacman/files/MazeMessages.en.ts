import { MAZE_SIZE } from '../../../model/pacman/maze/MazeFault.js';
import { excerpt } from '../../core/text/printable.js';
import type { MazeMessages } from './MazeMessages.js';

export const english: MazeMessages = {
  faults: {
    'wrong-size': ({ width, height }) =>
      `a maze has ${MAZE_SIZE.min} to ${MAZE_SIZE.max} tiles a side, and this one has ${width} × ${height}.`,
    'wrong-height': ({ found, expected }) => `${expected} rows are announced, but there are ${found}.`,
    'wrong-width': ({ found, expected }) => `this row has ${found} tiles instead of ${expected}.`,
    'unknown-sign': ({ sign, column }) =>
      `"${excerpt(sign)}" (tile ${column}) stands for no tile. The signs of a grid are # = h - _ . o : ^ ~ and P.`,
    'no-dot': () => 'this maze has no dot.',
    'dot-out-of-reach': ({ column }) => `Pac-Man cannot reach the dot on tile ${column}.`,
    'second-start': ({ column }) => `tile ${column} is a second start for Pac-Man.`,
    'bad-door': ({ column }) =>
      `the door (tile ${column}) must be single and level, between a corridor above and the closed house below.`,
    'bad-house': ({ column }) => `the house (tile ${column}) must be one rectangle, under a door.`,
  },
  notAMaze: "expected classic, test or a list of rows. A maze's file is given with --maze.",
  atLine: (line, cause) => `line ${line}: ${cause}`,
};
