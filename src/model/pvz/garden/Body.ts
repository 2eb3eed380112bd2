import { ARMOUR_HEALTH, SHIELDS, type ArmourName, type ItemName, type ToolName } from '../items.js';
import type { ReadonlyBody } from '../readonly/ReadonlyBody.js';
import type { ZombieType } from './ZombieType.js';

/** How damage meets a shield: it is stopped by it, goes round it, or hurts both it and its bearer. */
export type DamagePath = 'front' | 'around' | 'through';

/** A zombie's health and what it carries. */
export class Body implements ReadonlyBody {
  public health = 0;
  public armour: ArmourName | null = null;
  public tool: ToolName | null = null;
  public armourHealth = 0;

  public constructor(private readonly type: ZombieType) {
    this.equipAs(type);
  }

  public get toughness(): number {
    return this.armourHealth + this.health - this.type.diesBelow + 1;
  }

  public get healthShare(): number {
    return (this.toughness - this.armourHealth) / (this.type.health - this.type.diesBelow + 1);
  }

  public get armourShare(): number {
    return this.armour === null ? 0 : this.armourHealth / ARMOUR_HEALTH[this.armour];
  }

  public get isDead(): boolean {
    return this.health < this.type.diesBelow;
  }

  public get hasShield(): boolean {
    return this.armour !== null && SHIELDS.includes(this.armour);
  }

  /** Takes the full health and the gear of a type. */
  public equipAs({ health, armour, tool }: ZombieType): void {
    this.health = health;
    this.armour = armour;
    this.armourHealth = armour === null ? 0 : ARMOUR_HEALTH[armour];
    this.tool = tool;
  }

  public holds(item: ItemName): boolean {
    return this.armour === item || this.tool === item;
  }

  /** The armour takes the damage first, and any excess carries over. */
  public absorb(damage: number, path: DamagePath): void {
    const onArmour = this.hasShield && path === 'around' ? 0 : Math.min(damage, this.armourHealth);
    this.health -= this.hasShield && path === 'through' ? damage : damage - onArmour;
    this.armourHealth -= onArmour;
  }

  public drop(item: ItemName): void {
    if (this.tool === item) this.tool = null;
    if (this.armour !== item) return;
    this.armour = null;
    this.armourHealth = 0;
  }
}
