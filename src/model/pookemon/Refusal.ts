import type { PowerRefusal } from './powers/PowerRefusal.js';

/** Why a move is illegal. The view turns it into a sentence. */
export type Refusal = Readonly<
  | { kind: 'no-move-expected' }
  | { kind: 'must-place' }
  | { kind: 'placement-over' }
  | { kind: 'not-in-hand'; name: string }
  | { kind: 'no-attacker'; slot: number }
  | { kind: 'no-target'; slot: number }
  | { kind: 'already-attacked'; name: string }
  | PowerRefusal
>;
