import { type Direction, isSideways } from '../maze/Direction.js';
import { isSameTile } from '../maze/geometry.js';
import { PacMan } from './PacMan.js';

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
  protected override setOff(step: number): boolean {
    if (this.drift === null && this.intention !== null && this.canCut(this.intention, step)) {
      this.drift = this.direction;
      this.turn(this.intention);
    }
    if (this.drift === null) return super.setOff(step);
    this.cut(this.drift, step);
    return false;
  }

  /** Whether this step ends in the tile of the next centre, and that tile has the wanted side exit. */
  private canCut(intention: Direction, step: number): boolean {
    if (!isSideways(intention, this.direction)) return false;
    const toCentre = this.distanceToCentre(this.direction);
    const corner = this.tileAfter(toCentre);
    return (
      isSameTile(corner, this.tileAfter(Math.min(step, toCentre))) &&
      this.board.maze.isOpen(corner, intention)
    );
  }

  /** At full speed both ways, until he is on the centre line of the new corridor. */
  private cut(drift: Direction, step: number): void {
    const toCentreLine = this.distanceToCentre(drift);
    this.advance(drift, Math.min(step, toCentreLine));
    this.advance(this.direction, step);
    if (step >= toCentreLine) this.drift = null;
  }
}
