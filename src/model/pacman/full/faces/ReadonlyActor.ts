import type { Direction } from '../../maze/Direction.js';
import type { Point, TilePosition } from '../../maze/geometry.js';

export type ActorSnapshot = Point & Readonly<{ direction: Direction; intention: Direction | null }>;

/** An actor is a single point, which faces one way and may intend to take another. */
export interface ReadonlyActor extends ActorSnapshot {
  readonly tile: TilePosition;

  /** In hundredths of a pixel a frame. */
  readonly speed: number;
}
