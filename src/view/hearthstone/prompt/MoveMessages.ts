import type { Reason } from '../../../model/hearthstone/Reason.js';
import type { Refusal } from '../../../model/hearthstone/Refusal.js';
import type { Localised } from '../../core/Language.js';
import type { Sentences } from '../../core/text/tell.js';
import { english } from './MoveMessages.en.js';
import { french } from './MoveMessages.fr.js';

/** How moves are asked for, described, refused and justified. */
export interface MoveMessages {
  readonly refusals: Sentences<Refusal>;
  readonly reasons: Sentences<Reason>;
  readonly endTurn: string;
  readonly enemyHero: string;
  readonly ownHero: string;
  readonly askHero: string;
  readonly askEnd: string;

  /** The pieces of the question of a turn, each with something that can be typed now. */
  readonly offers: Readonly<Record<'play-card' | 'use-power' | 'attack', (example: string) => string>>;

  askMove(offers: readonly string[]): string;
  askTarget(source: string, targets: readonly string[]): string;
  choose(hero: string): string;
  play(card: string): string;
  aim(action: string, target: string): string;
  attack(attacker: string, target: string): string;
}

export const MOVE_MESSAGES: Localised<MoveMessages> = { fr: french, en: english };
