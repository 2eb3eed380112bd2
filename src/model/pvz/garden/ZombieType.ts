import type { ZombieActivity } from '../activities.js';
import type { ArmourName, ToolName } from '../items.js';
import type { ZombieName } from '../names.js';
import type { ReadonlyZombieType } from '../readonly/ReadonlyZombieType.js';
import type { ZombieBehaviour } from './ZombieBehaviour.js';

/** The rows in which a zombie may arrive. */
export type Habitat = 'land' | 'water' | 'land-or-water' | 'ice';

/** What it costs a wave, the first wave that may draw it, and how often. A weight of 0 is never drawn. */
export type Draw = Readonly<{ points: number; firstWave: number; weight: number }>;

/** For a zombie that comes only with a flag, a leader or the water. */
const NEVER_DRAWN: Draw = { points: 1, firstWave: 1, weight: 0 };

/** One entry of the almanac. What it leaves out takes its usual value. */
export type ZombieData = Pick<ZombieType, 'name' | 'behaviours'> & Partial<ZombieType>;

/**
 * @pattern TypeObject TypeObject
 * A kind of zombie is one of these objects, not a subclass: its figures, its gear and a list of behaviours.
 */
export class ZombieType implements ReadonlyZombieType {
  public readonly name: ZombieName;
  public readonly draw: Draw;

  /** Tried in this order at each tick, until one of them takes it. */
  public readonly behaviours: readonly ZombieBehaviour[];
  public readonly health: number;
  public readonly diesBelow: number;
  public readonly armour: ArmourName | null;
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
    this.name = data.name;
    this.draw = data.draw ?? NEVER_DRAWN;
    this.behaviours = data.behaviours;
    this.health = data.health ?? 270;
    // Most zombies lose their head, and so the fight, with a third of their health left.
    this.diesBelow = data.diesBelow ?? Math.ceil(this.health / 3);
    this.armour = data.armour ?? null;
    this.tool = data.tool ?? null;
    this.habitat = data.habitat ?? 'land';
    this.entrance = data.entrance ?? 'walking';
    this.afloat = data.afloat ?? data.name;
    this.needs = data.needs ?? null;
    this.isColdProof = data.isColdProof ?? false;
    this.isTooBigToSwallow = data.isTooBigToSwallow ?? false;
  }
}
