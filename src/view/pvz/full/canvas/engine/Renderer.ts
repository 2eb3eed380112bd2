import type { PanningCamera } from './PanningCamera.js';
import type { Pen } from './paint.js';
import type { TextureCache } from './TextureCache.js';
import type { Visual } from './Visual.js';

/** Wider and taller than any figure. */
const REACH = 400;

/**
 * @pattern Flyweight Client
 * Keeps no picture: it asks the cache for the shared texture, and supplies the place, size and opacity.
 */
export class Renderer {
  public constructor(
    private readonly camera: PanningCamera,
    private readonly textures: TextureCache,
  ) {}

  public render(pen: Pen, visual: Visual): void {
    const { height = 0, scale = 1, angle = 0, opacity = 1, isMirrored = false } = visual;
    const { x, y } = this.camera.toScreen(visual);
    pen.save();
    pen.translate(x, y);
    if (height < 0) this.hideBelowGround(pen);
    pen.translate(0, -height);
    if (angle !== 0) pen.rotate((angle * Math.PI) / 180);
    pen.scale(isMirrored ? -scale : scale, scale);
    pen.globalAlpha = Math.min(1, Math.max(0, opacity));
    if (visual.mode !== 'self-drawn') this.textures.textureOf(visual.sprite, visual.rounds).draw(pen);
    if (visual.mode !== 'sprite') visual.draw(pen);
    pen.restore();
  }

  private hideBelowGround(pen: Pen): void {
    pen.beginPath();
    pen.rect(-REACH, -REACH, 2 * REACH, REACH);
    pen.clip();
  }
}
