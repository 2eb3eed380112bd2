import { Surface } from '../../../../core/realtime/canvas/Surface.js';
import { type Bounds, boundsOf, paint, type Pen, place } from './paint.js';
import type { Sprite } from './Sprite.js';

/**
 * @pattern Flyweight Flyweight
 * One frame of one look, painted once. It has no position: each zombie that shares it brings its own.
 */
export class Texture {
  private readonly bounds: Bounds;
  private readonly picture: HTMLCanvasElement;

  public constructor(sprite: Sprite, frame: number, scale: number) {
    const shapes = place(sprite.figure(), frame / sprite.frames);
    this.bounds = boundsOf(shapes);
    const { left, top, width, height } = this.bounds;
    this.picture = Surface.picture(width, height, scale, (pen) => {
      pen.translate(-left, -top);
      paint(pen, shapes);
      if (sprite.tint === undefined) return;
      pen.globalCompositeOperation = 'source-atop';
      pen.fillStyle = sprite.tint;
      pen.fillRect(left, top, width, height);
    });
  }

  /** The figure's origin goes where the pen's is. */
  public draw(pen: Pen): void {
    const { left, top, width, height } = this.bounds;
    pen.drawImage(this.picture, left, top, width, height);
  }
}
