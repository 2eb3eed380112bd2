import type { Pen } from './paint.js';
import type { Sprite } from './Sprite.js';

/** Where a thing is, in world units, and how it is seen. */
export type Stance = Readonly<{
  x: number;
  y: number;

  /** In pixels above the ground. What is below it is hidden. */
  height?: number;
  scale?: number;
  angle?: number;
  opacity?: number;
  isMirrored?: boolean;
}>;

type FromSprite = Readonly<{ sprite: Sprite; rounds: number }>;

/** The pen counts in pixels, from the thing's own place. */
type SelfDrawn = Readonly<{ draw(pen: Pen): void }>;

/** Something for the camera to draw, in one of the three render modes. */
export type Visual = Stance &
  (
    | (Readonly<{ mode: 'sprite' }> & FromSprite)
    | (Readonly<{ mode: 'self-drawn' }> & SelfDrawn)
    | (Readonly<{ mode: 'both' }> & FromSprite & SelfDrawn)
  );

export function showing(sprite: Sprite, stance: Stance, rounds = 0): Visual {
  return { mode: 'sprite', sprite, rounds, ...stance };
}
