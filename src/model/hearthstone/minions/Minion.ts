import type { StateMachine } from '../../../patterns/state/StateMachine.js';
import type { Character } from '../Character.js';
import type { Life } from '../Life.js';
import type { MinionName } from '../names.js';
import { Readiness } from '../Readiness.js';
import type { Refusal } from '../Refusal.js';
import type { Rules } from '../Rules.js';
import { traitsOf } from '../traits/catalogue.js';
import { Blessing } from '../traits/Blessing.js';
import type { Effect, Traits } from '../traits/Traits.js';
import type { MinionKit } from './MinionKit.js';
import type { MinionState } from './MinionState.js';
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
  /** @composition */
  private readonly machine: StateMachine<Readiness, MinionState>;
  private readonly rules: Rules;
  private traits: Traits;
  private healthLeft: number;
  private auraBonus: number = 0;

  public constructor(
    public readonly name: MinionName,
    kit: MinionKit,
  ) {
    this.machine = kit.machinery.createStateMachine<Readiness, MinionState>(
      kit.minionStates,
      Readiness.Sleeping,
    );
    this.rules = kit.rules;
    this.traits = traitsOf(name, kit.rules);
    this.healthLeft = this.traits.maxHealth;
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
    return this.machine.current.name;
  }

  public mustBeAttackedFirst(): boolean {
    return this.traits.mustBeAttackedFirst();
  }

  public refusalToAttack(): Refusal | null {
    return this.machine.current.refusalToAttack(this, this.rules);
  }

  public canAttack(): boolean {
    return this.refusalToAttack() === null;
  }

  public isDead(): boolean {
    return this.healthLeft === 0;
  }

  public arrive(): void {
    this.machine.moveTo(this.machine.current.arrive(this.traits));
  }

  public startTurn(): void {
    this.machine.moveTo(this.machine.current.startTurn());
  }

  public spendAttack(): void {
    this.machine.moveTo(this.machine.current.attack());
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
