import type { Localised } from '../../core/Language.js';
import { english } from './PositionMessages.en.js';
import { french } from './PositionMessages.fr.js';

/** Why a position in a file is impossible. Rows, columns and indexes are as the file writes them, from 0. */
export interface PositionMessages {
  readonly repeatedId: string;
  readonly repeatedPacket: string;
  readonly noPacket: string;

  notANumber(min: number, max: number): string;
  noSuchRow(row: number, rows: number): string;
  healthOutOfRange(min: number, max: number): string;
  foreignItem(item: string, zombie: string): string;
  sharedTile(row: number, column: number): string;
  misfit(index: number, refusal: string): string;
}

export const POSITION_MESSAGES: Localised<PositionMessages> = { fr: french, en: english };
