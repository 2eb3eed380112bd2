import type { PositionMessages } from './PositionMessages.js';

export const french: PositionMessages = {
  repeatedId: 'deux objets ont le même id.',
  repeatedPacket: 'une plante figure deux fois parmi les sachets.',
  noPacket: 'la défense ne peut pas avoir commencé sans aucun sachet.',
  notANumber: (min, max) => `il faut un nombre de ${min} à ${max}.`,
  noSuchRow: (row, rows) => `ce terrain n'a pas de rangée ${row} : ses rangées vont de 0 à ${rows - 1}.`,
  healthOutOfRange: (min, max) => `ces points de vie doivent aller de ${min} à ${max}.`,
  foreignItem: (item, zombie) => `un zombie « ${zombie} » ne peut pas avoir « ${item} ».`,
  sharedTile: (row, column) => `deux plantes prennent la même place, rangée ${row}, colonne ${column}.`,
  misfit: (index, refusal) => `plants[${index}] ne peut pas pousser là. ${refusal}`,
};
