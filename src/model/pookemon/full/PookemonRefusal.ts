/** Why a power cannot be used, or why an effect forbids an attack. */
export type RefusalOfPower = Readonly<
  | { kind: 'no-power-on-field' }
  | { kind: 'no-power'; name: string }
  | { kind: 'power-spent'; name: string }
  | { kind: 'power-resting'; name: string }
  | { kind: 'no-power-target'; name: string }
  | { kind: 'powers-closed' }
  | { kind: 'must-pick' }
  | { kind: 'nothing-to-pick' }
  | { kind: 'wrong-pick'; name: string }
  | { kind: 'cannot-play'; name: string }
  | { kind: 'out-of-reach'; attacker: string; target: string }
>;

/** Why a move is illegal, with the names that the view's sentence needs. */
export type PookemonRefusal = Readonly<
  | { kind: 'no-move-expected' }
  | { kind: 'must-place' }
  | { kind: 'placement-over' }
  | { kind: 'not-in-hand'; name: string }
  | { kind: 'no-attacker'; slot: number }
  | { kind: 'no-target'; slot: number }
  | { kind: 'already-attacked'; name: string }
  | RefusalOfPower
>;
