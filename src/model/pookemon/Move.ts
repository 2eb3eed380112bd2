import type { PowerMove } from './powers/PowerMove.js';

/** Puts a card of the hand on the first empty slot. A name is enough: no two Pokémon of a game share one. */
export type PlaceMove = Readonly<{ kind: 'place'; name: string }>;

/** The attacker and the target are slots, counted from 0. */
export type AttackMove = Readonly<{ kind: 'attack'; attacker: number; target: number }>;

/** Passes the remaining attacks. */
export type EndTurnMove = Readonly<{ kind: 'end-turn' }>;

export type Move = PlaceMove | AttackMove | EndTurnMove | PowerMove;
