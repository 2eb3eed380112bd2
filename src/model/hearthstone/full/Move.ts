import type { CardName, HeroName } from '../names.js';
import type { Aim, Target } from '../Target.js';

export type ChooseHeroMove = Readonly<{ kind: 'choose-hero'; hero: HeroName }>;

/** A name is enough: the copies of a card are all alike. */
export type PlayCardMove = Readonly<{ kind: 'play-card'; card: CardName; target: Aim }>;

export type UsePowerMove = Readonly<{ kind: 'use-power'; target: Aim }>;

/** The attacker is a slot of the player's own field. */
export type AttackMove = Readonly<{ kind: 'attack'; attacker: number; target: Target }>;

export type EndTurnMove = Readonly<{ kind: 'end-turn' }>;

export type Move = ChooseHeroMove | PlayCardMove | UsePowerMove | AttackMove | EndTurnMove;

export function aimOf(move: Move): Aim {
  return 'target' in move ? move.target : null;
}
