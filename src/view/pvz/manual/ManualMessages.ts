import type { PvzSettings } from '../../../model/pvz/PvzSettings.js';
import type { Localised } from '../../core/Language.js';
import type { Glossary } from '../../core/play/Manual.js';
import { english } from './ManualMessages.en.js';
import { french } from './ManualMessages.fr.js';

type Strategy = 'expert' | 'random';
type Option = 'terrain';
type Measure = 'seconds' | 'waves' | 'kills' | 'mowers';

export interface ManualMessages {
  readonly welcome: string;
  readonly about: Readonly<Record<Strategy | Option | Measure, string>>;
  readonly headings: Readonly<Record<'rules' | 'terrains' | 'plants' | 'zombies' | 'settings', string>>;

  /** Each rule under its heading. */
  readonly rules: Glossary;

  /** What the mouse and each key do on the page. */
  readonly controls: Glossary;

  /** The keys of a settings file. The terrain is an option too, and is explained as one. */
  readonly settings: Readonly<Record<Exclude<keyof PvzSettings, 'terrain'>, string>>;

  price(cost: number, rechargeSeconds: number): string;
}

export const MANUAL_MESSAGES: Localised<ManualMessages> = { fr: french, en: english };
