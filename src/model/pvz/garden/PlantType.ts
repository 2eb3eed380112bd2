import { seconds } from '../figures.js';
import type { PlantName } from '../names.js';
import type { Layer, ReadonlyPlantType } from '../readonly/ReadonlyPlantType.js';
import type { Refusal } from '../Refusal.js';
import { PlantBehaviour } from './PlantBehaviour.js';
import { ANYWHERE, type PlantingRule } from './plantingRules.js';
import type { Plot } from './Plot.js';

const USUAL_HEALTH = 300;

type Recharge = 'fast' | 'slow' | 'very-slow';

/** In seconds: the recharge after each planting, and the wait at the start of a level. */
const RECHARGES = {
  fast: { recharge: 7.5, wait: 0 },
  slow: { recharge: 30, wait: 20 },
  'very-slow': { recharge: 50, wait: 35 },
} as const;

/** Whether it clears the fog from a tile that lies so many rows and columns away. */
export type Light = (rows: number, columns: number) => boolean;

/**
 * What other things look for in a plant. A `wall` takes a ladder, a `tall` one cannot be jumped, a `spiky` one
 * is walked over and wrecks vehicles, a `torch` heats peas, and an `umbrella` guards its neighbours.
 */
export type Trait = 'mushroom' | 'wall' | 'tall' | 'spiky' | 'torch' | 'umbrella';

/** One entry of the almanac. What has a `?` may be left out. */
export type PlantData = Readonly<{
  name: PlantName;
  cost: number;
  recharge: Recharge;
  plantingRule?: PlantingRule;
  behaviour?: PlantBehaviour;
  health?: number;
  layer?: Layer;
  traits?: readonly Trait[];
  light?: Light;

  /** The seconds that it takes to grow up. */
  youth?: number;
}>;

/**
 * @pattern TypeObject TypeObject
 * A kind of plant is one of these objects, not a subclass: its figures, where it grows and how it behaves.
 */
export class PlantType implements ReadonlyPlantType {
  public readonly name: PlantName;
  public readonly cost: number;
  public readonly recharge: number;
  public readonly firstWait: number;
  public readonly health: number;
  public readonly layer: Layer;
  public readonly behaviour: PlantBehaviour;
  public readonly youth: number;
  public readonly light: Light | null;
  private readonly plantingRule: PlantingRule;
  private readonly traits: readonly Trait[];

  public constructor(data: PlantData) {
    this.name = data.name;
    this.cost = data.cost;
    this.recharge = seconds(RECHARGES[data.recharge].recharge);
    this.firstWait = seconds(RECHARGES[data.recharge].wait);
    this.health = data.health ?? USUAL_HEALTH;
    this.layer = data.layer ?? 'main';
    this.plantingRule = data.plantingRule ?? ANYWHERE;
    this.behaviour = data.behaviour ?? new PlantBehaviour();
    this.light = data.light ?? null;
    this.youth = seconds(data.youth ?? 0);
    this.traits = data.traits ?? [];
  }

  public get isMushroom(): boolean {
    return this.is('mushroom');
  }

  public is(trait: Trait): boolean {
    return this.traits.includes(trait);
  }

  /** Why it cannot grow on this plot, or `null` if it can. */
  public refusalOn(plot: Plot): Refusal | null {
    return this.plantingRule(plot);
  }
}
