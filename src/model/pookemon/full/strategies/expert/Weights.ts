import type { ServiceIdentifier } from 'inversify';

/** How much `expert` cares for each thing. Only the ratios within one score matter. */
export type Weights = Readonly<{
  /** Attacks. Added to an enemy's threat: even a harmless one has to be eliminated in the end. */
  baseThreat: number;

  /** Attacks. An elimination counts as so much more damage... */
  elimination: number;

  /** ...and as this much when no card is left to take the slot. */
  lastElimination: number;

  /** Placement, against 1 for a point of attack. Each point that affinity adds to the card's damage... */
  advantage: number;

  /** ...and each point that it adds to the damage that the card takes. */
  weakness: number;

  /** Placement. Each point of damage that the enemies would aim at a strong ally rather than at a weak one. */
  exposure: number;
}>;

export const WEIGHTS: ServiceIdentifier<Weights> = Symbol.for('Weights');

/** Found by `npm run tune -- pookemon`. */
export const TUNED_WEIGHTS: Weights = {
  baseThreat: 0.63,
  elimination: 24,
  lastElimination: 70,
  advantage: 1.1,
  weakness: 0.4,
  exposure: 0.022,
};
