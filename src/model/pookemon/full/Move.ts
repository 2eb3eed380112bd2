/** Puts a card of the hand on the first empty slot. A name is enough: no two Pokémon of a game share one. */
export type PlaceMove = Readonly<{ kind: 'place'; name: string }>;

/** The attacker and the target are slots, counted from 0. */
export type AttackMove = Readonly<{ kind: 'attack'; attacker: number; target: number }>;

/** Passes the remaining attacks. */
export type EndTurnMove = Readonly<{ kind: 'end-turn' }>;

/** The name of a Pokémon that a power's user picks, or `null` for "no more". */
export type Answer = string | null;

/** The user is a slot. The target is the power's first pick, or `null` for none. */
export type UsePowerMove = Readonly<{ kind: 'use-power'; user: number; target: Answer }>;

/** A further pick of the power being used. */
export type PickMove = Readonly<{ kind: 'pick'; name: Answer }>;

export type Move = PlaceMove | AttackMove | EndTurnMove | UsePowerMove | PickMove;

export function isPowerMove({ kind }: Move): boolean {
  return kind === 'use-power' || kind === 'pick';
}
