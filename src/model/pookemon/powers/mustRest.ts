import { powerNamed } from './catalogue.js';
import type { Traits } from './effects/Traits.js';
import type { HeldPower } from './HeldPower.js';

/** Whether a power must wait for its holder's next turn: it has just changed hands, or has been used enough in this one. */
export function mustRest({ name, status, usesMade }: HeldPower, holder: Traits): boolean {
  const usesAllowed = powerNamed(name).frequency === 'once' ? 1 : holder.plays();
  return status === 'dormant' || usesMade >= usesAllowed;
}
