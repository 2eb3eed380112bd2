import type { ItemName } from '../../../model/pvz/items.js';
import type { PlantName, TerrainName, ZombieName } from '../../../model/pvz/names.js';
import type { Localised } from '../../core/Language.js';
import { english } from './NameMessages.en.js';
import { french } from './NameMessages.fr.js';

/** What a thing is called, and a sentence on what makes it special. */
export type Entry = readonly [name: string, about: string];

export interface NameMessages {
  readonly title: string;
  readonly terrains: Readonly<Record<TerrainName, Entry>>;
  readonly plants: Readonly<Record<PlantName, Entry>>;
  readonly zombies: Readonly<Record<ZombieName, Entry>>;

  /** With the possessive, as in "loses its cone". */
  readonly items: Readonly<Record<ItemName, string>>;
}

export const NAME_MESSAGES: Localised<NameMessages> = { fr: french, en: english };
