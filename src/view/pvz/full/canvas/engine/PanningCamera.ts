import type { ReadonlyTerrain } from '../../../../../model/pvz/full/readonly/ReadonlyTerrain.js';
import type { Point } from '../../../../../model/pvz/geometry.js';

export const PIXELS_PER_UNIT = 128;
export const SCREEN = { width: 1600, height: 960 } as const;

/** The left edge of the picture, in world units. */
export const VIEWPOINTS = { house: -3.2, lawn: -2, street: 2 } as const;

/** How far the roof drops at each column, towards the house. */
export const SLOPE = 0.1;

/** The share of the way that a pan has left to go after one second. */
const EASING = 0.03;

/** Converts between world units and the pixels of the screen, and pans along the garden. */
export class PanningCamera {
  private left: number = VIEWPOINTS.lawn;
  private top = 0;
  private slopeColumns = 0;

  public frame({ rows, slopeColumns }: ReadonlyTerrain): void {
    this.top = rows.length > 5 ? -1.5 : -1.75;
    this.slopeColumns = slopeColumns;
  }

  public panTo(left: number, seconds: number): void {
    const gap = (this.left - left) * EASING ** seconds;
    this.left = Math.abs(gap) * PIXELS_PER_UNIT < 1 ? left : left + gap;
  }

  public toScreen({ x, y }: Point): Point {
    return { x: (x - this.left) * PIXELS_PER_UNIT, y: (y + this.dropAt(x) - this.top) * PIXELS_PER_UNIT };
  }

  public toWorld(pixel: Point): Point {
    const x = pixel.x / PIXELS_PER_UNIT + this.left;
    return { x, y: pixel.y / PIXELS_PER_UNIT + this.top - this.dropAt(x) };
  }

  private dropAt(x: number): number {
    return SLOPE * Math.max(0, this.slopeColumns - Math.max(0, x));
  }
}
