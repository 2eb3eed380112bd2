import { translated } from '../../../view/core/Language.js';

/** Why a position in a file is impossible. Rows, columns and indexes are as the file writes them, from 0. */
const french = {
  repeatedId: 'deux objets ont le même id.',
  repeatedPacket: 'une plante figure deux fois parmi les sachets.',
  noPacket: 'la défense ne peut pas avoir commencé sans aucun sachet.',
  notANumber: (min: number, max: number): string => `il faut un nombre de ${min} à ${max}.`,
  noSuchRow: (row: number, rows: number): string =>
    `ce terrain n'a pas de rangée ${row} : ses rangées vont de 0 à ${rows - 1}.`,
  healthOutOfRange: (min: number, max: number): string =>
    `ces points de vie doivent aller de ${min} à ${max}.`,
  foreignItem: (item: string, zombie: string): string =>
    `un zombie « ${zombie} » ne peut pas avoir « ${item} ».`,
  sharedTile: (row: number, column: number): string =>
    `deux plantes prennent la même place, rangée ${row}, colonne ${column}.`,
  misfit: (index: number, refusal: string): string => `plants[${index}] ne peut pas pousser là. ${refusal}`,
};

export type PositionMessages = Readonly<typeof french>;

const english: PositionMessages = {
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

export const POSITION_MESSAGES = translated<PositionMessages>({ fr: french, en: english });
