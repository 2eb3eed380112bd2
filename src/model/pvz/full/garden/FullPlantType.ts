import { seconds } from '../../figures.js';
import { type PlantEntry, PlantType } from '../../garden/PlantType.js';
import type { PlantName } from '../names.js';
import type { PvzRefusal } from '../PvzRefusal.js';
import type { Layer, ReadonlyPlantType } from '../readonly/ReadonlyPlantType.js';
import { ANYWHERE, type PlantingRule } from './plantingRules.js';
import type { Plot } from './Plot.js';
import type { Taste } from './Taste.js';

/** Whether it clears the fog from a tile that lies so many rows and columns away. */
export type Light = (rows: number, columns: number) => boolean;

/**
 * What other things look for in a plant. A `wall` takes a ladder, a `tall` one cannot be jumped, a `spiky` one
 * is walked over and wrecks vehicles, a `torch` heats peas, and an `umbrella` guards its neighbours.
 */
export type Trait = 'mushroom' | 'wall' | 'tall' | 'spiky' | 'torch' | 'umbrella';

export type PlantData = PlantEntry &
  Readonly<{
    name: PlantName;
    plantingRule?: PlantingRule;
    layer?: Layer;
    traits?: readonly Trait[];
    light?: Light;
    taste?: Taste;
    /** The seconds that it takes to grow up. */
    youth?: number;
  }>;

/** A kind of plant, with where it grows and what others see in it. */
export class FullPlantType extends PlantType implements ReadonlyPlantType {
  declare public readonly name: PlantName;
  public readonly layer: Layer;
  public readonly youth: number;
  public readonly light: Light | null;
  public readonly taste: Taste | null;
  private readonly plantingRule: PlantingRule;
  private readonly traits: readonly Trait[];

  public constructor(data: PlantData) {
    super(data);
    this.layer = data.layer ?? 'main';
    this.plantingRule = data.plantingRule ?? ANYWHERE;
    this.light = data.light ?? null;
    this.taste = data.taste ?? null;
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
  public refusalOn(plot: Plot): PvzRefusal | null {
    return this.plantingRule(plot);
  }
}
