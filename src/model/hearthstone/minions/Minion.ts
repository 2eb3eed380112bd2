import type { Character } from '../Character.js';
import type { Life } from '../Life.js';
import type { MinionName } from '../names.js';
import type { Refusal } from '../Refusal.js';
import { Blessing } from '../traits/Blessing.js';
import type { Effect, Traits } from '../traits/Traits.js';
import type { MinionState } from './MinionState.js';
import { MinionStates } from './MinionStates.js';
import type { Readiness } from './Readiness.js';
import type { ReadonlyMinion } from './ReadonlyMinion.js';

/**
 * A minion on the field.
 *
 * @pattern State Context
 * Asks its current state whether it may attack, and never asks which state that is.
 * @pattern Decorator Client
 * Stays the same object, with the same wounds, while its traits are wrapped in one effect after another.
 */
export class Minion implements ReadonlyMinion, Character {
  /** A state keeps no data, so one set serves every minion. */
  private static readonly STATES: MinionStates = new MinionStates();

  private state: MinionState = Minion.STATES.sleeping;
  private healthLeft: number;
  private auraBonus: number = 0;

  public constructor(
    public readonly name: MinionName,
    private traits: Traits,
  ) {
    this.healthLeft = traits.maxHealth;
  }

  public get attack(): number {
    return this.traits.attack() + this.auraBonus;
  }

  public get health(): number {
    return this.healthLeft;
  }

  public get maxHealth(): number {
    return this.traits.maxHealth;
  }

  public get aura(): number {
    return this.traits.aura();
  }

  public get effects(): readonly Effect[] {
    return this.traits.effects();
  }

  public get readiness(): Readiness {
    return this.state.readiness;
  }

  public mustBeAttackedFirst(): boolean {
    return this.traits.mustBeAttackedFirst();
  }

  public refusalToAttack(): Refusal | null {
    return this.state.refusalToAttack(this.name);
  }

  public canAttack(): boolean {
    return this.refusalToAttack() === null;
  }

  /** The damage that it deals to whoever attacks it. */
  public strikeBack(): number {
    return this.attack;
  }

  public isDead(): boolean {
    return this.healthLeft === 0;
  }

  public arrive(): void {
    this.state = this.state.arrive(this.traits);
  }

  public startTurn(): void {
    this.state = this.state.startTurn();
  }

  public spendAttack(): void {
    this.state = this.state.attack();
  }

  public takeDamage(damage: number): void {
    this.healthLeft = Math.max(0, this.healthLeft - damage);
  }

  public afterDealing(damage: number, hero: Life): void {
    this.traits.afterDealing(damage, hero);
  }

  public bless(): void {
    this.traits = new Blessing(this.traits);
  }

  /** Replaces the attack that auras lent it until now. */
  public receiveAuras(bonus: number): void {
    this.auraBonus = bonus;
  }
}
