/** Why a power cannot be used, or why an effect forbids an attack. */
export type PowerRefusal = Readonly<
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
