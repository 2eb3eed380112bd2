import type { PlantName } from './names.js';

/** Why a move is illegal. The view turns it into a sentence. */
export type PvzRefusal = Readonly<
  | { kind: 'not-now' }
  | { kind: 'unknown-name' }
  | { kind: 'already-picked'; plant: PlantName }
  | { kind: 'not-picked'; plant: PlantName }
  | { kind: 'no-free-slot'; slots: number }
  | { kind: 'nothing-picked' }
  | { kind: 'recharging'; plant: PlantName; ticksLeft: number }
  | { kind: 'not-enough-sun'; plant: PlantName; missing: number }
  | { kind: 'off-the-lawn' }
  | { kind: 'occupied' }
  | { kind: 'on-grave' }
  | { kind: 'on-crater' }
  | { kind: 'on-ice' }
  | { kind: 'needs-lily-pad' }
  | { kind: 'needs-pot' }
  | { kind: 'needs-water' }
  | { kind: 'needs-land' }
  | { kind: 'needs-bare-ground' }
  | { kind: 'needs-grave' }
  | { kind: 'needs-sleeper' }
  | { kind: 'nothing-to-shovel' }
  | { kind: 'nothing-to-collect' }
>;

/** The support that would lift a refusal, if there is one. */
export function supportFor({ kind }: PvzRefusal): PlantName | null {
  if (kind === 'needs-lily-pad') return 'lily-pad';
  return kind === 'needs-pot' ? 'flower-pot' : null;
}
