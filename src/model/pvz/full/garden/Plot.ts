import { Group } from '../../engine/Group.js';
import type { Layer } from '../readonly/ReadonlyPlantType.js';
import type { ReadonlyPlot } from '../readonly/ReadonlyPlot.js';
import type { Soil } from '../readonly/ReadonlyTerrain.js';
import type { Clock } from '../../garden/Clock.js';
import type { IceTrail } from './IceTrail.js';
import type { FullPlant } from './FullPlant.js';
import type { Trait } from './FullPlantType.js';

/** One tile of the lawn, with all that stands on it. */
export class Plot implements ReadonlyPlot {
  public hasGrave = false;
  public hasLadder = false;
  public craterFilledAt = 0;
  private readonly group = new Group<FullPlant>();

  public constructor(
    public readonly row: number,
    public readonly column: number,
    public readonly soil: Soil,
    private readonly ice: IceTrail,
    private readonly clock: Clock,
  ) {}

  public get plants(): readonly FullPlant[] {
    return this.group.members;
  }

  public get hasCrater(): boolean {
    return this.clock.now < this.craterFilledAt;
  }

  public get hasIce(): boolean {
    return this.ice.covers(this.column + 0.5);
  }

  /** What a zombie meets first: the Pumpkin, then the main plant, then the support. */
  public get outermost(): FullPlant | undefined {
    if (this.plants.length === 0) return undefined;
    const main = this.plantIn('main');
    return this.plantIn('shell') ?? (main?.type.is('spiky') ? undefined : main) ?? this.plantIn('support');
  }

  /** What a shovel or a Bungee takes first. */
  public get firstTaken(): FullPlant | undefined {
    return this.plantIn('main') ?? this.plantIn('shell') ?? this.plantIn('support');
  }

  public plantIn(layer: Layer): FullPlant | undefined {
    return this.plants.find((plant) => plant.type.layer === layer);
  }

  public plantThatIs(trait: Trait): FullPlant | undefined {
    return this.plants.find((plant) => plant.type.is(trait));
  }

  public add(plant: FullPlant): void {
    this.group.add(plant);
  }

  /** A ladder falls with the last wall that it leans on. */
  public remove(plant: FullPlant): void {
    this.group.remove(plant);
    if (this.plantThatIs('wall') === undefined) this.hasLadder = false;
  }
}
