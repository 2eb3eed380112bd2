import type { Matchup } from '../cards/Element.js';
import type { Traits } from '../powers/effects/Traits.js';
import type { Affinity } from './Affinity.js';
import type { EffectSnapshot, PowerSnapshot } from './Snapshot.js';

/** What the effects on a Pokémon add up to: the questions of `Traits`. */
export type TraitsFace = Omit<Traits, 'element' | 'effects' | 'without'> & { affinity(): Affinity };

/** A Pokémon as the full game's views and strategies get it. The package exports it as `ReadonlyPokemon`. */
export interface CardFace {
  readonly name: string;
  readonly affinity: Affinity;
  readonly attack: number;
  readonly maxHealth: number;
  readonly health: number;
  /** Since its owner's turn began. */
  readonly attacksMade: number;
  readonly power: PowerSnapshot | null;
  readonly effects: readonly EffectSnapshot[];
  readonly traits: TraitsFace;

  canAttack(): boolean;
  /** False if an effect shields the target from this attacker. */
  canReach(target: CardFace): boolean;
  matchupAgainst(target: CardFace): Matchup;
  /** What an attack would deal now. */
  damageAgainst(target: CardFace): number;
}
