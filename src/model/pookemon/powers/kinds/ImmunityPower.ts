import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ALLY, AN_ENEMY, type Selection } from '../Selection.js';

/** Immunité: an enemy can never attack an ally. */
export class ImmunityPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ENEMY, AN_ALLY];

  public apply(context: PowerContext): void {
    for (const ally of context.picked(1)) ally.receive({ name: 'immunity', against: context.target.name });
  }
}
