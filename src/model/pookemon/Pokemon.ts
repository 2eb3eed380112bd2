import { type Affinity, bonusOf, type Matchup, matchup } from './Affinity.js';
import { type BorneEffect, decorate } from './powers/effects/catalogue.js';
import { InnateTraits } from './powers/effects/InnateTraits.js';
import type { Traits } from './powers/effects/Traits.js';
import { type HeldPower, rested } from './powers/HeldPower.js';
import type { ReadonlyPokemon } from './ReadonlyPokemon.js';
import type { PokemonSnapshot } from './Snapshot.js';

const NO_EFFECTS: readonly BorneEffect[] = [];

/**
 * @pattern Factory Product
 * A card of the game. It knows how hard it hits, and nothing of how its figures were drawn.
 * @pattern Decorator Client
 * Has the one damage formula, and asks its traits for the terms, so the order of the effects does not matter.
 */
export class Pokemon implements ReadonlyPokemon {
  public readonly name: string;
  public readonly attack: number;
  public readonly maxHealth: number;
  private readonly innate: Traits;
  private healthLeft: number;
  private attacksMade: number;
  private held: HeldPower | null;
  private borne: readonly BorneEffect[];
  /** @composition */
  private decorated: Traits;

  public constructor(snapshot: PokemonSnapshot) {
    this.name = snapshot.name;
    this.attack = snapshot.attack;
    this.maxHealth = snapshot.maxHealth;
    this.innate = new InnateTraits(snapshot.affinity);
    this.healthLeft = snapshot.health;
    this.attacksMade = snapshot.attacksMade;
    this.held = snapshot.power ?? null;
    this.borne = snapshot.effects ?? NO_EFFECTS;
    this.decorated = decorate(this.innate, this.borne);
  }

  public get affinity(): Affinity {
    return this.traits.affinity();
  }

  public get health(): number {
    return this.healthLeft;
  }

  public get power(): HeldPower | null {
    return this.held;
  }

  public get effects(): readonly BorneEffect[] {
    return this.borne;
  }

  public get traits(): Traits {
    return this.decorated;
  }

  public isKnockedOut(): boolean {
    return this.healthLeft === 0;
  }

  public canAttack(): boolean {
    return this.attacksMade < this.traits.plays() && this.traits.canPlay();
  }

  public canReach(target: ReadonlyPokemon): boolean {
    return target.traits.canBeAttackedBy(this.name);
  }

  public matchupAgainst(target: ReadonlyPokemon): Matchup {
    return matchup(this.affinity, target.affinity);
  }

  public damageAgainst(target: ReadonlyPokemon): number {
    const { traits } = this;
    const blow =
      this.attack * traits.attackFactor() + bonusOf(this.matchupAgainst(target)) + traits.damageBonus();
    return Math.max(0, Math.floor(blow / traits.damageDivisor()) - target.traits.armour());
  }

  public startTurn(): void {
    this.attacksMade = 0;
  }

  public restPower(): void {
    this.held &&= rested(this.held);
  }

  /** At full health and ready to attack. A power that it used this very turn still has to wait. */
  public revive(): void {
    this.healthLeft = this.maxHealth;
    this.attacksMade = 0;
  }

  /** Returns the damage dealt. The target does not strike back. */
  public strike(target: Pokemon): number {
    const damage = this.damageAgainst(target);
    target.hurt(damage);
    this.attacksMade++;
    return damage;
  }

  public hurt(damage: number): void {
    this.healthLeft = Math.max(0, this.healthLeft - damage);
  }

  /** Returns what it really gained: no healing goes above full health. */
  public heal(amount: number): number {
    const gain = Math.min(amount, this.maxHealth - this.healthLeft);
    this.healthLeft += gain;
    return gain;
  }

  public hold(power: HeldPower | null): void {
    this.held = power;
  }

  public receive(effect: BorneEffect): void {
    this.bear([...this.borne, effect]);
  }

  public endEffects(isOver: (effect: BorneEffect) => boolean): void {
    this.bear(this.borne.filter((effect) => !isOver(effect)));
  }

  /** Whatever eliminates it, it leaves the field with no health and no effect. */
  public faint(): void {
    this.healthLeft = 0;
    this.bear(NO_EFFECTS);
  }

  /** A file leaves out what is `undefined`, so a save of Phase 1 says nothing of powers. */
  public snapshot(): PokemonSnapshot {
    const { name, attack, maxHealth, health, attacksMade } = this;
    const power = this.held ?? undefined;
    const effects = this.borne.length > 0 ? this.borne : undefined;
    return { name, affinity: this.innate.affinity(), attack, maxHealth, health, attacksMade, power, effects };
  }

  private bear(effects: readonly BorneEffect[]): void {
    this.borne = effects;
    this.decorated = decorate(this.innate, effects);
  }
}
