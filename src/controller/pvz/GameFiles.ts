import type { GameMemento } from '../../model/pvz/GameMemento.js';
import type { Settings } from '../../model/pvz/Settings.js';

/** A file that cannot be used. Its message names the cause. */
export class BadFile extends Error {}

/** Between the text of a file and what it stands for. Reading throws a `BadFile`. */
export interface GameFiles {
  readSettings(text: string): Settings;
  readSave(text: string): GameMemento;
  writeSave(memento: GameMemento): string;
}

export const GAME_FILES: symbol = Symbol.for('GameFiles');
