import { injectable } from 'inversify';
import { DRAWINGS } from './drawings.js';

/** In pixels, around the middle of the object. */
export const TEXTURE_BOX = { left: -64, top: -100, width: 128, height: 164 } as const;

/** Loads each picture once, by its name. A save holds only names, and so needs no picture. */
@injectable()
export class Resources {
  private readonly textures: Map<string, HTMLImageElement> = new Map();

  public constructor() {
    const { left, top, width, height } = TEXTURE_BOX;
    for (const [name, drawing] of Object.entries(DRAWINGS)) {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}" stroke="#0007" stroke-width="2">${drawing}</svg>`;
      const texture = new Image();
      texture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      this.textures.set(name, texture);
    }
  }

  /** `undefined` for a look that does not show. */
  public textureOf(name: string): HTMLImageElement | undefined {
    return this.textures.get(name);
  }
}
