import type { MazeFileFault } from '../../model/pacman/full/maze/faultOfMaze.js';
import { MAZE_SIZE } from '../../model/pacman/maze/MazeFault.js';
import { translated } from '../../view/core/Language.js';
import { excerpt } from '../../view/core/text/printable.js';
import type { Sentences } from '../../view/core/text/tell.js';
import { describeFault } from '../../view/pacman/describeFault.js';

/** What can be wrong with a maze. */
export interface MazeMessages {
  readonly faults: Sentences<MazeFileFault>;
  readonly notAMaze: string;
  atLine(line: number, cause: string): string;
}

const french: MazeMessages = {
  faults: {
    'wrong-size': describeFault,
    'wrong-height': ({ found, expected }) => `${expected} rangées sont annoncées, mais il y en a ${found}.`,
    'wrong-width': describeFault,
    'unknown-sign': (fault) => describeFault({ ...fault, sign: excerpt(fault.sign) }),
    'no-dot': describeFault,
    'dot-out-of-reach': ({ column }) => `Pac-Man ne peut pas atteindre la gomme de la case ${column}.`,
    'second-start': ({ column }) => `la case ${column} est un second départ de Pac-Man.`,
    'bad-door': describeFault,
    'bad-house': describeFault,
  },
  notAMaze: "il faut classic, test ou une liste de rangées. Le fichier d'un labyrinthe se donne avec --maze.",
  atLine: (line: number, cause: string): string => `ligne ${line} : ${cause}`,
};

const english: MazeMessages = {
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

export const MAZE_MESSAGES = translated<MazeMessages>({ fr: french, en: english });
