import { type Affinity, type Matchup, matchup } from './Affinity.js';
import { AFFINITY_BONUS } from './figures.js';
import type { ReadonlyPokemon } from './ReadonlyPokemon.js';
import type { PokemonSnapshot } from './Snapshot.js';

const BONUS: Readonly<Record<Matchup, number>> = {
  advantage: AFFINITY_BONUS,
  neutral: 0,
  disadvantage: -AFFINITY_BONUS,
};

/**
 * @pattern Factory Product
 * A card of the game. It knows how hard it hits, and nothing of how its figures were drawn.
 */
export class Pokemon implements ReadonlyPokemon {
  public readonly name: string;
  public readonly affinity: Affinity;
  public readonly attack: number;
  public readonly maxHealth: number;
  private healthLeft: number;
  private attacksMade: number;

  public constructor(snapshot: PokemonSnapshot) {
    this.name = snapshot.name;
    this.affinity = snapshot.affinity;
    this.attack = snapshot.attack;
    this.maxHealth = snapshot.maxHealth;
    this.healthLeft = snapshot.health;
    this.attacksMade = snapshot.attacksMade;
  }

  public get health(): number {
    return this.healthLeft;
  }

  public isKnockedOut(): boolean {
    return this.healthLeft === 0;
  }

  public canAttack(): boolean {
    return this.attacksMade === 0;
  }

  public matchupAgainst(target: ReadonlyPokemon): Matchup {
    return matchup(this.affinity, target.affinity);
  }

  public damageAgainst(target: ReadonlyPokemon): number {
    return Math.max(0, this.attack + BONUS[this.matchupAgainst(target)]);
  }

  public startTurn(): void {
    this.attacksMade = 0;
  }

  /** Returns the damage dealt. The target does not strike back. */
  public strike(target: Pokemon): number {
    const damage = this.damageAgainst(target);
    target.healthLeft = Math.max(0, target.healthLeft - damage);
    this.attacksMade++;
    return damage;
  }

  public snapshot(): PokemonSnapshot {
    const { name, affinity, attack, maxHealth, health, attacksMade } = this;
    return { name, affinity, attack, maxHealth, health, attacksMade };
  }
}
