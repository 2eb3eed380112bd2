import { MAZE_SIZE, type MazeFault } from '../../model/pacman/maze/MazeFault.js';
import { translated } from '../../view/core/Language.js';
import { excerpt } from '../../view/core/text/printable.js';
import type { Sentences } from '../../view/core/text/tell.js';

/** What can be wrong with a maze. */
const french = {
  faults: {
    'wrong-size': ({ width, height }) =>
      `un labyrinthe a de ${MAZE_SIZE.min} à ${MAZE_SIZE.max} cases de côté, et celui-ci en a ${width} × ${height}.`,
    'wrong-height': ({ found, expected }) => `${expected} rangées sont annoncées, mais il y en a ${found}.`,
    'wrong-width': ({ found, expected }) => `cette rangée a ${found} cases au lieu de ${expected}.`,
    'unknown-sign': ({ sign, column }) =>
      `« ${excerpt(sign)} » (case ${column}) ne désigne aucune case. Les signes d'une grille sont # = h - _ . o : ^ ~ et P.`,
    'no-dot': () => "ce labyrinthe n'a aucune gomme.",
    'dot-out-of-reach': ({ column }) => `Pac-Man ne peut pas atteindre la gomme de la case ${column}.`,
    'second-start': ({ column }) => `la case ${column} est un second départ de Pac-Man.`,
    'bad-door': ({ column }) =>
      `la porte (case ${column}) doit être unique et horizontale, entre un couloir au-dessus et la maison fermée au-dessous.`,
    'bad-house': ({ column }) => `la maison (case ${column}) doit être un seul rectangle, sous une porte.`,
  } satisfies Sentences<MazeFault>,
  notAMaze: "il faut classic, test ou une liste de rangées. Le fichier d'un labyrinthe se donne avec --maze.",
  atLine: (line: number, cause: string): string => `ligne ${line} : ${cause}`,
};

export type MazeMessages = Readonly<typeof french>;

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
