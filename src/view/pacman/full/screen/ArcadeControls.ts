import { Direction } from '../../../../model/pacman/maze/Direction.js';

/** These work in learn mode only. */
export const LEARNING_BUTTONS = ['frame', 'slow', 'rewind'] as const;

export type LearningButton = (typeof LEARNING_BUTTONS)[number];
export type Button = 'confirm' | 'pause' | 'learn' | LearningButton;

/** Where a view sends what the player does. */
export interface ArcadeControls {
  press(direction: Direction): void;
  release(direction: Direction): void;

  /** For a device that cannot hold a direction: it is kept until Pac-Man has taken it. */
  tap(direction: Direction): void;
  push(button: Button): void;

  /** The player cannot see the game any more. */
  lookAway(): void;
}

/** The arrows, ZQSD for a French keyboard and WASD for an English one. */
export const STEERING_KEYS: ReadonlyMap<string, Direction> = new Map([
  ...['up', 'z', 'w'].map((key) => [key, Direction.Up] as const),
  ...['left', 'q', 'a'].map((key) => [key, Direction.Left] as const),
  ...['down', 's'].map((key) => [key, Direction.Down] as const),
  ...['right', 'd'].map((key) => [key, Direction.Right] as const),
]);
