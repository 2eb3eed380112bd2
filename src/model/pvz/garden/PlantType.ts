import { seconds } from '../figures.js';
import { PlantBehaviour } from './PlantBehaviour.js';

const USUAL_HEALTH = 300;

/** In seconds: the recharge after each planting, and the wait at the start of a level. */
const RECHARGES = {
  fast: { recharge: 7.5, wait: 0 },
  slow: { recharge: 30, wait: 20 },
  'very-slow': { recharge: 50, wait: 35 },
} as const;

/** One entry of the almanac. What has a `?` may be left out. */
export type PlantEntry = Readonly<{
  name: string;
  cost: number;
  recharge: keyof typeof RECHARGES;
  behaviour?: PlantBehaviour;
  health?: number;
}>;

/**
 * @pattern TypeObject TypeObject
 * A kind of plant is one of these objects, not a subclass: its figures, and how it behaves.
 */
export class PlantType {
  public readonly name: string;
  public readonly cost: number;
  /** In ticks. */
  public readonly recharge: number;
  public readonly firstWait: number;
  public readonly health: number;
  public readonly behaviour: PlantBehaviour;

  public constructor(entry: PlantEntry) {
    this.name = entry.name;
    this.cost = entry.cost;
    this.recharge = seconds(RECHARGES[entry.recharge].recharge);
    this.firstWait = seconds(RECHARGES[entry.recharge].wait);
    this.health = entry.health ?? USUAL_HEALTH;
    this.behaviour = entry.behaviour ?? new PlantBehaviour();
  }
}
