import { readFileSync, writeFileSync } from 'node:fs';
import type { MatchRecord } from '../../../../src/model/core/MatchRecord.js';
import type { PookemonTypes } from '../../../../src/model/pookemon/full/PookemonTypes.js';
import { scratch } from '../../../support/run.js';

export type Save = MatchRecord<PookemonTypes> & {
  finished: boolean;
  version: number;
  players: string[];
  settings: object;
};

export const readSave = (path: string) => JSON.parse(readFileSync(path, 'utf8')) as Save;

/** Writes a file in the test's folder, and returns its path. Data is written as JSON. */
export function write(name: string, content: unknown) {
  writeFileSync(
    scratch(name),
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return scratch(name);
}

export const enter = (count: number) => Array<string>(count).fill('');

const card = (name: string, affinity: string) => ({ name, affinity, attack: 30, maxHealth: 100 });

/** The arguments that start the human's turn with two Pokémon against two. */
export function duel(mine: object = {}, theirs: object = {}) {
  const players = [
    { field: [card('Dracaufeu', 'feu'), card('M. Mime', 'air')], ...mine },
    { field: [card('Mew', 'eau'), null, card('Herbizarre', 'air')], ...theirs },
  ];
  return ['--scenario', write('duel.json', { seed: 1, position: { players } })];
}
