import { FRAMES_PER_SECOND } from '../board/BoardPart.js';

/** One flash of a frightened ghost: white for the first half, blue for the second. */
export const FLASH_FRAMES = 30;

/** From level 1. Later levels have no fright. */
const BLUE_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1];

export function blueFramesOf(level: number): number {
  return (BLUE_SECONDS[level - 1] ?? 0) * FRAMES_PER_SECOND;
}

/** Five flashes follow the blue time, or three if it is only a second. */
export function flashingFramesOf(level: number): number {
  const blueFrames = blueFramesOf(level);
  if (blueFrames === 0) return 0;
  return (blueFrames === FRAMES_PER_SECOND ? 3 : 5) * FLASH_FRAMES;
}
