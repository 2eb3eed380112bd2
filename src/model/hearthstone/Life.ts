import type { Character } from './Character.js';

/** The health and the armour of a player's hero. */
export class Life implements Character {
  public static readonly MAX_HEALTH: number = 30;

  public readonly name = 'hero';
  private healthLeft: number = Life.MAX_HEALTH;
  private armourLeft: number = 0;

  public get health(): number {
    return this.healthLeft;
  }

  public get armour(): number {
    return this.armourLeft;
  }

  public isLost(): boolean {
    return this.healthLeft === 0;
  }

  /** Armour is lost before health. */
  public takeDamage(damage: number): void {
    const absorbed = Math.min(damage, this.armourLeft);
    this.armourLeft -= absorbed;
    this.healthLeft = Math.max(0, this.healthLeft - (damage - absorbed));
  }

  /** What would go above the starting health is lost. */
  public heal(amount: number): void {
    this.healthLeft = Math.min(this.healthLeft + amount, Life.MAX_HEALTH);
  }

  public gainArmour(amount: number): void {
    this.armourLeft += amount;
  }
}
