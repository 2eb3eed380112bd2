import { ZombieType } from '../../garden/ZombieType.js';
import type { ZombieActivity } from '../activities.js';
import { ARMOUR_HEALTH, type ArmourName, type ToolName } from '../items.js';
import type { ZombieName } from '../names.js';
import type { ReadonlyZombieType } from '../readonly/ReadonlyZombieType.js';
import type { ZombieBehaviour } from './ZombieBehaviour.js';

/** The rows in which a zombie may arrive. */
export type Habitat = 'land' | 'water' | 'land-or-water' | 'ice';

/** One entry of the almanac. What it leaves out takes its usual value. */
export type ZombieData = Pick<FullZombieType, 'name' | 'behaviours'> & Partial<FullZombieType>;

/** A kind of zombie, with its gear and a list of behaviours. */
export class FullZombieType extends ZombieType implements ReadonlyZombieType {
  declare public readonly name: ZombieName;
  declare public readonly armour: ArmourName | null;
  /** Tried in this order at each tick, until one of them takes it. */
  public readonly behaviours: readonly ZombieBehaviour[];
  public readonly tool: ToolName | null;
  public readonly habitat: Habitat;
  public readonly entrance: ZombieActivity;
  /** The type that it takes in a water row, where it keeps its own armour. */
  public readonly afloat: ZombieName;
  /** A type without which it is left out of a roster. */
  public readonly needs: ZombieName | null;
  public readonly isColdProof: boolean;
  public readonly isTooBigToSwallow: boolean;

  public constructor(data: ZombieData) {
    super({ ...data, armourHealth: data.armour ? ARMOUR_HEALTH[data.armour] : 0 });
    this.behaviours = data.behaviours;
    this.tool = data.tool ?? null;
    this.habitat = data.habitat ?? 'land';
    this.entrance = data.entrance ?? 'walking';
    this.afloat = data.afloat ?? data.name;
    this.needs = data.needs ?? null;
    this.isColdProof = data.isColdProof ?? false;
    this.isTooBigToSwallow = data.isTooBigToSwallow ?? false;
  }
}
