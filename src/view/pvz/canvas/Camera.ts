import { injectable } from 'inversify';
import { COLUMNS, ROWS } from '../../../model/pvz/figures.js';
import type { Point } from '../../../model/pvz/geometry.js';

export const PIXELS_PER_UNIT = 128;

/** Converts between world units and the pixels of the canvas. It sees from the house to the street. */
@injectable()
export class Camera {
  public readonly width: number = (COLUMNS + 2.5) * PIXELS_PER_UNIT;
  public readonly height: number = (ROWS + 0.5) * PIXELS_PER_UNIT;
  private readonly topLeft: Point = { x: -1.5, y: -0.4 };

  public toScreen({ x, y }: Point): Point {
    return { x: (x - this.topLeft.x) * PIXELS_PER_UNIT, y: (y - this.topLeft.y) * PIXELS_PER_UNIT };
  }

  public toWorld({ x, y }: Point): Point {
    return { x: x / PIXELS_PER_UNIT + this.topLeft.x, y: y / PIXELS_PER_UNIT + this.topLeft.y };
  }
}
