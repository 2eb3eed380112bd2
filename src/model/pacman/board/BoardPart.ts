export const FRAMES_PER_SECOND = 60;

/** Whatever acts at each frame: an actor, a clock or a rule. A board only knows their order. */
export interface BoardPart {
  /** Goes back to how a life begins. */
  start(): void;
  nextFrame(): void;
}
