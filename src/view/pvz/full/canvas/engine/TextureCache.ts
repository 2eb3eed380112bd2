import { times } from './shapes.js';
import type { Sprite } from './Sprite.js';
import { Texture } from './Texture.js';

/** Finer textures would cost more memory than the eye is worth. */
const MAX_SCALE = 1.5;

/**
 * @pattern Flyweight FlyweightFactory
 * Paints each frame of each look once, so that a hundred zombies cost a hundred copies of a few pictures.
 */
export class TextureCache {
  /** @composition */
  private readonly textures: Map<string, Texture[]> = new Map();
  private waiting: (readonly [sprite: Sprite, frame: number])[] = [];
  private scale = 1;

  /** The frame to show after so many rounds of the animation. */
  public textureOf(sprite: Sprite, rounds: number): Texture {
    return this.load(sprite, Math.floor((rounds - Math.floor(rounds)) * sprite.frames));
  }

  /** Forgets the level before, and lists what this one is sure to need. */
  public preload(sprites: readonly Sprite[]): void {
    this.textures.clear();
    this.waiting = sprites.flatMap((sprite) => times(sprite.frames, (frame) => [sprite, frame] as const));
  }

  /** Called at each frame of the screen. It preloads one texture, so that the page never freezes. */
  public prepare(screenScale: number): void {
    const scale = Math.min(MAX_SCALE, Math.ceil(screenScale * 4) / 4);
    if (scale !== this.scale) this.textures.clear();
    this.scale = scale;
    const next = this.waiting.pop();
    if (next) this.load(...next);
  }

  private load(sprite: Sprite, frame: number): Texture {
    const frames = this.textures.get(sprite.key) ?? [];
    this.textures.set(sprite.key, frames);
    return (frames[frame] ??= new Texture(sprite, frame, this.scale));
  }
}
