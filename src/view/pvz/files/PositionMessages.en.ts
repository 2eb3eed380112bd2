import type { PositionMessages } from './PositionMessages.js';

export const english: PositionMessages = {
  repeatedId: 'two objects have the same id.',
  repeatedPacket: 'the same plant is listed twice in the packets.',
  noPacket: 'the defence cannot have begun without a packet.',
  notANumber: (min, max) => `expected a number from ${min} to ${max}.`,
  noSuchRow: (row, rows) => `there is no row ${row} on this terrain: its rows go from 0 to ${rows - 1}.`,
  healthOutOfRange: (min, max) => `this health must be from ${min} to ${max}.`,
  foreignItem: (item, zombie) => `a "${zombie}" zombie cannot have "${item}".`,
  sharedTile: (row, column) => `two plants take the same place in row ${row}, column ${column}.`,
  misfit: (index, refusal) => `plants[${index}] cannot stand there. ${refusal}`,
};
