import type { Direction } from '../maze/Direction.js';
import { BoardState } from './BoardState.js';

export enum GameAction {
  Up = 'up',
  Left = 'left',
  Down = 'down',
  Right = 'right',
  Start = 'start',
  NextFrame = 'next-frame',
  Pause = 'pause',
  Resume = 'resume',
  NextLevel = 'next-level',
  NewLife = 'new-life',
  NewGame = 'new-game',
}

export const STEERING: Readonly<Record<Direction, GameAction>> = {
  up: GameAction.Up,
  left: GameAction.Left,
  down: GameAction.Down,
  right: GameAction.Right,
};

/** What each state of the board accepts. One in which nothing moves waits for a single action. */
export const ALLOWED_ACTIONS: Readonly<Record<BoardState, readonly GameAction[]>> = {
  [BoardState.Initial]: [GameAction.Start],
  [BoardState.Started]: [...Object.values(STEERING), GameAction.NextFrame, GameAction.Pause],
  [BoardState.LevelOver]: [GameAction.NextLevel],
  [BoardState.LifeOver]: [GameAction.NewLife],
  [BoardState.GameOver]: [GameAction.NewGame],
};
