import { itemAt } from '../../../core/lists.js';
import { Group } from '../../engine/Group.js';
import { COLUMNS } from '../../figures.js';
import type { Clock } from '../../garden/Clock.js';
import { Lawn } from '../../garden/Lawn.js';
import type { TilePosition } from '../../geometry.js';
import type { PvzRefusal } from '../PvzRefusal.js';
import type { LawnSnapshot } from '../Snapshot.js';
import { WrongPlace } from '../WrongPlace.js';
import type { FullPlant } from './FullPlant.js';
import type { FullPlantType } from './FullPlantType.js';
import { IceTrail } from './IceTrail.js';
import { Plot } from './Plot.js';
import type { Terrain } from './Terrain.js';

export const UNLIMITED_RANGE = 12;

/** The lawn of any terrain: each tile is a plot, which has a soil and holds up to four plants. */
export class FullLawn extends Lawn<FullPlant> {
  /** @composition */
  public readonly plots: readonly Plot[];
  private readonly trails: readonly IceTrail[];
  private readonly lights = new Group<FullPlant>();

  public constructor(
    public readonly terrain: Terrain,
    clock: Clock,
  ) {
    super(terrain.rows.length);
    this.trails = terrain.rows.map(() => new IceTrail(clock));
    this.plots = terrain.rows.flatMap((soil, row) =>
      Array.from({ length: COLUMNS }, (_, column) => new Plot(row, column, soil, this.iceIn(row), clock)),
    );
  }

  /** The one that a shovel takes. */
  public override plantAt(tile: TilePosition): FullPlant | undefined {
    return this.plot(tile).firstTaken;
  }

  /** A move may name any numbers at all. */
  public override has({ row, column }: TilePosition): boolean {
    return Number.isInteger(row) && Number.isInteger(column) && this.plotAt(row, column) !== undefined;
  }

  /** Why this plant cannot stand on this tile, whatever its price. */
  public refusalOf(tile: TilePosition, type: FullPlantType): PvzRefusal | null {
    return this.has(tile) ? type.refusalOn(this.plot(tile)) : { kind: 'off-the-lawn' };
  }

  public override checkPlanting(tile: TilePosition, type: FullPlantType): void {
    const refusal = this.refusalOf(tile, type);
    if (refusal !== null) throw new WrongPlace(refusal);
  }

  /** Low on the roof, a shot that goes up the slope hits it at the end of the next tile. */
  public rangeFrom(column: number, range = UNLIMITED_RANGE): number {
    return column + 1 < this.terrain.slopeColumns ? 1.5 : range;
  }

  /** `undefined` off the lawn. */
  public plotAt(row: number, column: number): Plot | undefined {
    const isOnLawn = row >= 0 && column >= 0 && column < COLUMNS;
    return isOnLawn ? this.plots[row * COLUMNS + column] : undefined;
  }

  public plot({ row, column }: TilePosition): Plot {
    return itemAt(this.plots, row * COLUMNS + column);
  }

  public plotsIn(row: number): Plot[] {
    return this.plots.slice(row * COLUMNS, (row + 1) * COLUMNS);
  }

  public iceIn(row: number): IceTrail {
    return itemAt(this.trails, row);
  }

  public isLit({ row, column }: TilePosition): boolean {
    return this.lights.members.some((plant) =>
      plant.type.light?.(Math.abs(plant.row - row), Math.abs(plant.column - column)),
    );
  }

  /** The Umbrella Leaf on this tile or on one of the eight around it. */
  public umbrellaOver({ row, column }: TilePosition): FullPlant | undefined {
    return this.plants.find(
      (plant) =>
        plant.type.is('umbrella') && Math.abs(plant.row - row) <= 1 && Math.abs(plant.column - column) <= 1,
    );
  }

  public override add(plant: FullPlant): void {
    super.add(plant);
    this.plot(plant).add(plant);
    if (plant.type.light) this.lights.add(plant);
  }

  public override remove(plant: FullPlant): void {
    super.remove(plant);
    this.plot(plant).remove(plant);
    this.lights.remove(plant);
  }

  public save(): LawnSnapshot {
    const positionOf = ({ row, column }: TilePosition): TilePosition => ({ row, column });
    return {
      terrain: this.terrain.name,
      graves: this.plots.filter((plot) => plot.hasGrave).map(positionOf),
      ladders: this.plots.filter((plot) => plot.hasLadder).map(positionOf),
      craters: this.plots
        .filter((plot) => plot.hasCrater)
        .map((plot) => ({ ...positionOf(plot), filledAt: plot.craterFilledAt })),
      ice: this.trails.flatMap(({ exists, fromX, meltsAt }, row) => (exists ? { row, fromX, meltsAt } : [])),
    };
  }

  /** For a bare lawn. */
  public restore(saved: LawnSnapshot): void {
    for (const tile of saved.graves) this.plot(tile).hasGrave = true;
    for (const tile of saved.ladders) this.plot(tile).hasLadder = true;
    for (const crater of saved.craters) this.plot(crater).craterFilledAt = crater.filledAt;
    for (const [row, trail] of this.trails.entries()) {
      const ice = saved.ice.find((savedTrail) => savedTrail.row === row);
      trail.fromX = ice?.fromX ?? 0;
      trail.meltsAt = ice?.meltsAt ?? 0;
    }
  }
}
