import { Body } from '../../garden/Body.js';
import { ARMOUR_HEALTH, type ArmourName, type ItemName, SHIELDS, type ToolName } from '../items.js';
import type { ReadonlyBody } from '../readonly/ReadonlyBody.js';
import type { BodySnapshot } from '../Snapshot.js';

/** How damage meets a shield: it is stopped by it, goes round it, or hurts both it and its bearer. */
export type DamagePath = 'front' | 'around' | 'through';

/** Its armour may be a shield, and it may hold a tool. */
export class FullBody extends Body implements ReadonlyBody {
  public tool: ToolName | null = null;
  declare protected worn: ArmourName | null;

  public override get armour(): ArmourName | null {
    return this.worn;
  }

  public get healthShare(): number {
    return (this.toughness - this.armourLeft) / (this.type.health - this.type.diesBelow + 1);
  }

  public get armourShare(): number {
    return this.worn === null ? 0 : this.armourLeft / ARMOUR_HEALTH[this.worn];
  }

  public get hasShield(): boolean {
    return this.worn !== null && SHIELDS.includes(this.worn);
  }

  public holds(item: ItemName): boolean {
    return this.worn === item || this.tool === item;
  }

  public override absorb(damage: number, path: DamagePath = 'front'): void {
    if (!this.hasShield || path === 'front') {
      super.absorb(damage);
      return;
    }
    if (path === 'through') this.armourLeft -= Math.min(damage, this.armourLeft);
    this.healthLeft -= damage;
  }

  public override drop(item: ItemName): void {
    if (this.tool === item) this.tool = null;
    super.drop(item);
  }

  public override save(): BodySnapshot {
    return { health: this.health, armour: this.worn, armourHealth: this.armourLeft, tool: this.tool };
  }

  public override restore(saved: BodySnapshot): void {
    super.restore(saved);
    this.tool = saved.tool;
  }
}
