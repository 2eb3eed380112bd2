/** Why a move is illegal. The view turns it into a sentence. */
export type Refusal = Readonly<
  | { kind: 'not-now' }
  | { kind: 'unknown-name' }
  | { kind: 'already-picked'; plant: string }
  | { kind: 'not-picked'; plant: string }
  | { kind: 'no-free-slot'; slots: number }
  | { kind: 'nothing-picked' }
  | { kind: 'recharging'; plant: string; ticksLeft: number }
  | { kind: 'not-enough-sun'; plant: string; missing: number }
  | { kind: 'off-the-lawn' }
  | { kind: 'occupied' }
  | { kind: 'nothing-to-shovel' }
  | { kind: 'nothing-to-collect' }
>;
