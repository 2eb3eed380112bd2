const USUAL_HEALTH = 270;

/** What it costs a wave, the first wave that may draw it, and how often. A weight of 0 is never drawn. */
export type Draw = Readonly<{ points: number; firstWave: number; weight: number }>;

const NEVER_DRAWN: Draw = { points: 1, firstWave: 1, weight: 0 };

/** One entry of the almanac. What it leaves out takes its usual value. */
export type ZombieEntry = Pick<ZombieType, 'name'> & Partial<ZombieType>;

/**
 * @pattern TypeObject TypeObject
 * A kind of zombie is one of these objects, not a subclass: its figures and its helmet.
 */
export class ZombieType {
  public readonly name: string;
  public readonly draw: Draw;
  public readonly health: number;
  public readonly diesBelow: number;
  public readonly armour: string | null;
  public readonly armourHealth: number;
  /** Seconds a tile; `null` if each zombie has its own. */
  public readonly pace: number | null;

  public constructor(entry: ZombieEntry) {
    this.name = entry.name;
    this.draw = entry.draw ?? NEVER_DRAWN;
    this.health = entry.health ?? USUAL_HEALTH;
    // A zombie loses its head, and so the fight, with a third of its health left.
    this.diesBelow = entry.diesBelow ?? Math.ceil(this.health / 3);
    this.armour = entry.armour ?? null;
    this.armourHealth = entry.armourHealth ?? 0;
    this.pace = entry.pace ?? null;
  }
}
