import { itemAt } from '../../core/lists.js';
import { Group } from '../engine/Group.js';
import { COLUMNS } from '../figures.js';
import type { TilePosition } from '../geometry.js';
import type { Clock } from './Clock.js';
import { IceTrail } from './IceTrail.js';
import type { Plant } from './Plant.js';
import { Plot } from './Plot.js';
import type { Terrain } from './Terrain.js';

/** The plots of a terrain, and the plants on them. */
export class Lawn {
  /** @composition */
  public readonly plots: readonly Plot[];
  private readonly trails: readonly IceTrail[];
  private readonly all = new Group<Plant>();
  private readonly lights = new Group<Plant>();

  public constructor(
    public readonly terrain: Terrain,
    clock: Clock,
  ) {
    this.trails = terrain.rows.map(() => new IceTrail(clock));
    this.plots = terrain.rows.flatMap((soil, row) =>
      Array.from({ length: COLUMNS }, (_, column) => new Plot(row, column, soil, this.iceIn(row), clock)),
    );
  }

  public get plants(): readonly Plant[] {
    return this.all.members;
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
  public umbrellaOver({ row, column }: TilePosition): Plant | undefined {
    return this.plants.find(
      (plant) =>
        plant.type.is('umbrella') && Math.abs(plant.row - row) <= 1 && Math.abs(plant.column - column) <= 1,
    );
  }

  public add(plant: Plant): void {
    this.all.add(plant);
    this.plot(plant).add(plant);
    if (plant.type.light) this.lights.add(plant);
  }

  public remove(plant: Plant): void {
    this.all.remove(plant);
    this.plot(plant).remove(plant);
    this.lights.remove(plant);
  }
}
