import type { BodyMemento } from '../mementos.js';
import type { ZombieType } from './ZombieType.js';

/** A zombie's health, and the helmet that takes damage in its place. */
export class Body {
  protected healthLeft: number = this.type.health;
  protected worn: string | null = this.type.armour;
  protected armourLeft: number = this.type.armourHealth;

  public constructor(protected readonly type: ZombieType) {}

  public get health(): number {
    return this.healthLeft;
  }

  /** `null` once lost. */
  public get armour(): string | null {
    return this.worn;
  }

  public get armourHealth(): number {
    return this.armourLeft;
  }

  /** The damage that would kill it. */
  public get toughness(): number {
    return this.armourLeft + this.healthLeft - this.type.diesBelow + 1;
  }

  public get isDead(): boolean {
    return this.healthLeft < this.type.diesBelow;
  }

  /** The armour takes the damage first, and any excess carries over. */
  public absorb(damage: number): void {
    const onArmour = Math.min(damage, this.armourLeft);
    this.armourLeft -= onArmour;
    this.healthLeft -= damage - onArmour;
  }

  public drop(item: string): void {
    if (item !== this.worn) return;
    this.worn = null;
    this.armourLeft = 0;
  }

  public save(): BodyMemento {
    return { health: this.healthLeft, armour: this.worn, armourHealth: this.armourLeft };
  }

  public restore(memento: BodyMemento): void {
    this.healthLeft = memento.health;
    this.worn = memento.armour;
    this.armourLeft = memento.armour === null ? 0 : memento.armourHealth;
  }
}
