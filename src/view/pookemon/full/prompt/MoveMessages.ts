import type { PookemonRefusal } from '../../../../model/pookemon/full/PookemonRefusal.js';
import type { Reason } from '../../../../model/pookemon/full/Reason.js';
import type { Localised } from '../../../core/Language.js';
import type { Sentences } from '../../../core/text/tell.js';
import { english } from './MoveMessages.en.js';
import { french } from './MoveMessages.fr.js';

/** How moves are asked for, described, refused and justified. */
export interface MoveMessages {
  readonly refusals: Sentences<PookemonRefusal>;
  readonly reasons: Sentences<Reason>;
  readonly endTurn: string;

  askPlacement(count: number): string;
  askAttack(example: string): string;
  askTarget(attacker: string, targets: readonly string[]): string;
  place(name: string): string;
  attack(attacker: string, target: string): string;
}

export const MOVE_MESSAGES: Localised<MoveMessages> = { fr: french, en: english };
