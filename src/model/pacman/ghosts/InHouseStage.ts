import { COMPASS, Direction } from '../maze/Direction.js';
import type { Point } from '../maze/geometry.js';
import type { ArcadeGhost } from './ArcadeGhost.js';
import { PenStage } from './PenStage.js';

/** What waiting, leaving and entering have in common: the ghost is slow, and heads for pixels instead of tiles. */
export abstract class InHouseStage extends PenStage {
  public getSpeed(ghost: ArcadeGhost): number {
    return ghost.getBoard().getSpeeds().tunnel;
  }

  /** A ghost cannot turn round in the house, so it will leave by the other side. */
  public reverse(ghost: ArcadeGhost): void {
    ghost.setOutOfPenDirection(Direction.Right);
  }

  /** One step towards a pixel, sideways first. */
  protected glide(ghost: ArcadeGhost, goal: Point): void {
    const x = ghost.getRealX();
    const y = ghost.getRealY();
    if (x !== goal.x) ghost.setDirection(goal.x < x ? Direction.Left : Direction.Right);
    else if (y !== goal.y) ghost.setDirection(goal.y < y ? Direction.Up : Direction.Down);
    const { dx, dy } = COMPASS[ghost.getDirection()];
    const step = Math.min(ghost.getSpeed(), dx * (goal.x - x) + dy * (goal.y - y));
    ghost.setPosition({ x: x + dx * step, y: y + dy * step });
  }

  protected isAt(ghost: ArcadeGhost, { x, y }: Point): boolean {
    return ghost.getRealX() === x && ghost.getRealY() === y;
  }
}
