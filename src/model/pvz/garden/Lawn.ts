import { Group } from '../engine/Group.js';
import { COLUMNS } from '../figures.js';
import type { TilePosition } from '../geometry.js';
import { IllegalMove } from '../IllegalMove.js';
import type { Plant } from './Plant.js';
import type { PlantType } from './PlantType.js';

/** The tiles, and the plants on them. */
export class Lawn<P extends Plant> {
  public readonly tiles: readonly TilePosition[];
  private readonly group: Group<P> = new Group();

  public constructor(public readonly rows: number) {
    this.tiles = Array.from({ length: rows * COLUMNS }, (_, index) => ({
      row: Math.floor(index / COLUMNS),
      column: index % COLUMNS,
    }));
  }

  public get plants(): readonly P[] {
    return this.group.members;
  }

  public has({ row, column }: TilePosition): boolean {
    return this.tiles.some((tile) => tile.row === row && tile.column === column);
  }

  public plantAt({ row, column }: TilePosition): P | undefined {
    return this.plants.find((plant) => plant.row === row && plant.column === column);
  }

  /** By day, any plant grows on any free tile. */
  public checkPlanting(tile: TilePosition, _type: PlantType): void {
    if (!this.has(tile)) throw new IllegalMove({ kind: 'off-the-lawn' });
    if (this.plantAt(tile) !== undefined) throw new IllegalMove({ kind: 'occupied' });
  }

  public add(plant: P): void {
    this.group.add(plant);
  }

  public remove(plant: P): void {
    this.group.remove(plant);
  }
}
