import { MAZE_SIZE } from '../../../model/pacman/maze/MazeFault.js';
import { excerpt } from '../../core/text/printable.js';
import type { MazeMessages } from './MazeMessages.js';

export const french: MazeMessages = {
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
  },
  notAMaze: "il faut classic, test ou une liste de rangées. Le fichier d'un labyrinthe se donne avec --maze.",
  atLine: (line, cause) => `ligne ${line} : ${cause}`,
};
