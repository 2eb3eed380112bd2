import type { Figure } from './Figure.js';

/** How to make the textures of one look. Two sprites with the same key must look the same. */
export type Sprite = Readonly<{
  key: string;

  /** How many pictures one round of its animation has. */
  frames: number;

  /** A translucent colour over the whole figure, such as the blue of frost. */
  tint?: string;
  figure(): Figure;
}>;

export const ANIMATED = 12;

export function spriteOf(key: string, figure: Figure, frames = 1): Sprite {
  return { key, frames, figure: () => figure };
}
