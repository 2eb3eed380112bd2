import type { Move } from '../Move.js';
import type { PlantName } from '../names.js';
import type { Refusal } from '../Refusal.js';
import type { TilePosition } from '../geometry.js';
import type { GameManager } from './GameManager.js';
import type { Plot } from './Plot.js';

/** The player's hands. For each action, one method says why it is refused, and another does it. */
export class Gardener {
  public constructor(private readonly game: GameManager) {}

  /** Why this plant cannot stand on this tile, whatever its price. */
  public refusalOfTile(plant: PlantName, tile: TilePosition): Refusal | null {
    const plot = this.plotAt(tile);
    return plot ? this.game.almanac.plants.get(plant).refusalOn(plot) : { kind: 'off-the-lawn' };
  }

  public refusalToPlant(plant: PlantName, tile: TilePosition): Refusal | null {
    return this.game.bank.refusalToBuy(plant) ?? this.refusalOfTile(plant, tile);
  }

  public plant(plant: PlantName, tile: TilePosition): void {
    this.game.bank.buy(plant);
    this.game.announce({ kind: 'planted', ...this.game.spawner.plant(plant, tile).mention() });
  }

  public refusalToShovel(tile: TilePosition): Refusal | null {
    const plot = this.plotAt(tile);
    if (plot === undefined) return { kind: 'off-the-lawn' };
    return plot.firstTaken === undefined ? { kind: 'nothing-to-shovel' } : null;
  }

  public shovel(tile: TilePosition): void {
    this.game.lawn.plot(tile).firstTaken?.lose('shovelled');
  }

  public refusalToCollect(id: number): Refusal | null {
    return this.game.pickups.withId(id) === undefined ? { kind: 'nothing-to-collect' } : null;
  }

  public collect(id: number): void {
    this.game.pickups.withId(id)?.collect();
  }

  /** All that can be done now, except to shovel what the fog hides. */
  public moves(): Move[] {
    const { pickups, bank, lawn, sky, almanac } = this.game;
    const moves: Move[] = pickups.members.map(({ id }) => ({ kind: 'collect', id }));
    for (const plant of bank.plants.filter((name) => bank.refusalToBuy(name) === null)) {
      const type = almanac.plants.get(plant);
      for (const plot of lawn.plots)
        if (type.refusalOn(plot) === null)
          moves.push({ kind: 'plant', plant, row: plot.row, column: plot.column });
    }
    for (const plot of lawn.plots)
      if (plot.firstTaken && !sky.isFoggy(plot))
        moves.push({ kind: 'shovel', row: plot.row, column: plot.column });
    return moves;
  }

  /** A move may name any numbers at all. */
  private plotAt({ row, column }: TilePosition): Plot | undefined {
    return Number.isInteger(row) && Number.isInteger(column) ? this.game.lawn.plotAt(row, column) : undefined;
  }
}
