import { PIXEL } from '../actors/Actor.js';
import { COMPASS, Direction } from '../maze/Direction.js';
import type { Point } from '../maze/geometry.js';
import type { Ghost } from './Ghost.js';
import { PenStage } from './PenStage.js';

/** What waiting, leaving and entering have in common: the ghost is slow, and heads for pixels instead of tiles. */
export abstract class InHouseStage extends PenStage {
  public speed(ghost: Ghost): number {
    return ghost.speeds.tunnel;
  }

  /** A ghost cannot turn round in the house, so it will leave by the other side. */
  public reverse(ghost: Ghost): void {
    ghost.exitDirection = Direction.Right;
  }

  /** One step towards a pixel, sideways first. True once the ghost is on it. */
  protected glide(ghost: Ghost, { x, y }: Point): boolean {
    if (ghost.x !== x) ghost.direction = x < ghost.x ? Direction.Left : Direction.Right;
    else if (ghost.y !== y) ghost.direction = y < ghost.y ? Direction.Up : Direction.Down;
    const { dx, dy } = COMPASS[ghost.direction];
    const step = Math.min(ghost.speed / PIXEL, dx * (x - ghost.x) + dy * (y - ghost.y));
    ghost.setPosition({ x: ghost.x + dx * step, y: ghost.y + dy * step });
    return ghost.x === x && ghost.y === y;
  }
}
