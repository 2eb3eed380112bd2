import { MAZE_SIZE, type MazeFault } from '../../model/pacman/maze/MazeFault.js';

export function describeFault(fault: MazeFault): string {
  switch (fault.kind) {
    case 'wrong-size':
      return `un labyrinthe a de ${MAZE_SIZE.min} à ${MAZE_SIZE.max} cases de côté, et celui-ci en a ${fault.width} × ${fault.height}.`;
    case 'wrong-width':
      return `cette rangée a ${fault.found} cases au lieu de ${fault.expected}.`;
    case 'unknown-sign':
      return `« ${fault.sign} » (case ${fault.column}) ne désigne aucune case. Les signes d'une grille sont # = h - _ . o : ^ ~ et P.`;
    case 'no-dot':
      return "ce labyrinthe n'a aucune gomme.";
    case 'bad-door':
      return `la porte (case ${fault.column}) doit être unique et horizontale, entre un couloir au-dessus et la maison fermée au-dessous.`;
    case 'bad-house':
      return `la maison (case ${fault.column}) doit être un seul rectangle, sous une porte.`;
  }
}
