import type { Localised } from '../../../view/core/Language.js';
import { english } from './SoutenanceMessages.en.js';
import { french } from './SoutenanceMessages.fr.js';

export interface SoutenanceMessages {
  readonly summary: string;
  readonly out: string;
  readonly reading: string;
  readonly drawing: string;

  ready(folder: string): string;
  inTheWay(path: string, others: number): string;
}

export const SOUTENANCE_MESSAGES: Localised<SoutenanceMessages> = { fr: french, en: english };
