import type { RefusalOfPower } from '../../../../model/pookemon/full/PookemonRefusal.js';
import type { Selection } from '../../../../model/pookemon/full/powers/PowerChoice.js';
import type { PowerStatus } from '../../../../model/pookemon/powers/HeldPower.js';
import type { PowerEvent } from '../../../../model/pookemon/powers/PowerEvent.js';
import type { ZoneName } from '../../../../model/pookemon/powers/Zone.js';
import type { Localised } from '../../../core/Language.js';
import type { Actor } from '../../../core/play/Actor.js';
import type { Glossary } from '../../../core/play/Manual.js';
import type { Sentences } from '../../../core/text/tell.js';
import { english } from './PowerPlayMessages.en.js';
import { french } from './PowerPlayMessages.fr.js';
import type { Frequency } from './PowerText.js';

/** What is said of powers in general: none of it changes when one is added. */
export interface PowerPlayMessages {
  readonly events: Sentences<PowerEvent, Actor>;
  readonly refusals: Sentences<RefusalOfPower>;
  readonly statuses: Readonly<Record<PowerStatus, string>>;
  readonly frequencies: Readonly<Record<Frequency, string>>;
  readonly zones: Readonly<Record<ZoneName, string>>;
  readonly amounts: Readonly<Record<Selection['amount'], string>>;
  readonly hiddenCard: string;
  readonly noMore: string;
  readonly rulesTitle: string;
  readonly rules: Glossary;

  lastTurn(turn: number): string;
  askPowerOrAttack(power: string, attack: string | null): string;
  askUser(users: readonly string[]): string;
  askPick(power: string, amount: string, zone: string, cards: readonly string[], canStop: boolean): string;
  use(user: string, power: string, target: string | null): string;
  pick(card: string): string;
}

export const POWER_PLAY_MESSAGES: Localised<PowerPlayMessages> = { fr: french, en: english };
