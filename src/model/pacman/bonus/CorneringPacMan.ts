import { PIXEL } from '../board/AbstractActor.js';
import { PacMan } from '../board/PacMan.js';
import { COMPASS, type Direction, isSideways } from '../maze/Direction.js';
import { isSameTile, tileOf, type TilePosition, wrapped } from '../maze/geometry.js';

/**
 * @pattern TemplateMethod ConcreteClass
 * Changes one step of the move: he turns as soon as he enters a tile, and cuts its corner diagonally.
 */
export class CorneringPacMan extends PacMan {
  /** While he cuts a corner: the way that he was going before. */
  private drift: Direction | null = null;

  public override start(): void {
    super.start();
    this.drift = null;
  }

  /** During a cut any new intention waits: even a reversal could carry him into a wall. */
  protected override setOff(): boolean {
    if (this.drift === null && this.intention !== null && this.canCut(this.intention)) {
      this.drift = this.direction;
      this.turn(this.intention);
    }
    if (this.drift === null) return super.setOff();
    this.cut(this.drift);
    return false;
  }

  /** Whether this step ends in the tile of the next centre, and that tile has the wanted side exit. */
  private canCut(intention: Direction): boolean {
    if (!isSideways(intention, this.direction)) return false;
    const toCentre = this.distanceToCentre(this.direction);
    const corner = this.tileAfter(toCentre);
    const isReached = isSameTile(corner, this.tileAfter(Math.min(this.step, toCentre)));
    return isReached && !this.board.getMaze().getNeighbourTile(corner, intention).isWall;
  }

  /** At full speed both ways, until he is on the centre line of the new corridor. */
  private cut(drift: Direction): void {
    const toCentreLine = this.distanceToCentre(drift);
    this.advance(drift, Math.min(this.step, toCentreLine));
    this.advance(this.direction, this.step);
    if (this.step >= toCentreLine) this.drift = null;
  }

  /** The tile in which a straight move would end. */
  private tileAfter(distance: number): TilePosition {
    const { dx, dy } = COMPASS[this.direction];
    const maze = this.board.getMaze();
    const x = Math.round(this.getRealX() * PIXEL + dx * distance) / PIXEL;
    const y = Math.round(this.getRealY() * PIXEL + dy * distance) / PIXEL;
    return tileOf({ x: wrapped(x, maze.getPixelWidth()), y: wrapped(y, maze.getPixelHeight()) });
  }
}
