import { COLUMNS } from '../../../../model/pvz/figures.js';
import type { PvzSeatView } from '../../../../model/pvz/full/PvzSeatView.js';
import { isWithin, type Point, type TilePosition, tileOf } from '../../../../model/pvz/geometry.js';
import type { PvzControls } from '../screen/PvzControls.js';

/** In world units: a little more than a sun's own radius. */
const GRASP = 0.45;

/** Turns a place in the garden into a request. */
export class Mouse {
  public constructor(private readonly controls: PvzControls) {}

  public hover(point: Point, game: PvzSeatView): void {
    this.controls.pointAt(this.tileUnder(point, game));
  }

  /** A sun comes first, whatever is in hand: one under the pointer, or else with an empty hand one on the tile. */
  public click(point: Point, game: PvzSeatView, isHandEmpty: boolean): void {
    const tile = this.tileUnder(point, game);
    const isOnTile = ({ row, column }: TilePosition): boolean => row === tile?.row && column === tile.column;
    const pickup = game.pickups.find(
      (other) => isWithin(GRASP, point, other) || (isHandEmpty && isOnTile(tileOf(other))),
    );
    this.controls.pointAt(tile);
    if (pickup) this.controls.attempt({ kind: 'collect', id: pickup.id });
    else this.controls.useTool();
  }

  private tileUnder(point: Point, { terrain }: PvzSeatView): TilePosition | null {
    const tile = tileOf(point);
    return terrain.rows[tile.row] !== undefined && tile.column >= 0 && tile.column < COLUMNS ? tile : null;
  }
}
