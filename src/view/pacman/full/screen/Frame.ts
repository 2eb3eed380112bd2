import type { ReadonlyGhost } from '../../../../model/pacman/full/faces/ReadonlyGhost.js';
import type { PacManSeatView } from '../../../../model/pacman/full/PacManSeatView.js';
import { GhostState } from '../../../../model/pacman/ghosts/GhostState.js';
import { FLASH_FRAMES } from '../../../../model/pacman/levels/frightTimes.js';
import type { Player } from '../../../core/realtime/Player.js';

export enum Screen {
  Title = 'title',
  Intro = 'intro',
  Ready = 'ready',
  Playing = 'playing',
  GhostEaten = 'ghost-eaten',
  Dying = 'dying',
  LevelOver = 'level-over',
  GameOver = 'game-over',
}

/** For how long each screen holds the game still. */
export const SCREEN_FRAMES: Readonly<Record<Screen, number>> = {
  title: Infinity,
  intro: 110,
  ready: 120,
  playing: 0,
  'ghost-eaten': 55,
  dying: 200,
  'level-over': 220,
  'game-over': 90,
};

/** A death and a cleared maze both begin with everybody frozen. */
export const FREEZE_FRAMES = 60;

/** All that a view needs for one frame. */
export type Frame = Readonly<{
  game: PacManSeatView;
  screen: Screen;

  /** The frames for which this screen has been shown. */
  age: number;
  player: Player;

  /** By a human who has had no help, in the arcade's own game: the only kind that sets a high score. */
  isPlainPlay: boolean;
  isPaused: boolean;
  isLearning: boolean;
  isSlow: boolean;

  /** A replay may be over before its game is. */
  isOver: boolean;
}>;

export function showsGhosts({ screen, age }: Frame): boolean {
  if (screen === Screen.Dying || screen === Screen.LevelOver) return age < FREEZE_FRAMES;
  return screen !== Screen.Intro && screen !== Screen.GameOver;
}

/** A cleared maze flashes. */
export function hasWhiteWalls({ screen, age }: Frame): boolean {
  return (
    screen === Screen.LevelOver && age > FREEZE_FRAMES && Math.floor((age - FREEZE_FRAMES) / 16) % 2 === 1
  );
}

/** Energizers blink during play. */
export function showsEnergizers({ screen, age, isPaused }: Frame): boolean {
  return isPaused || screen !== Screen.Playing || age % 20 < 10;
}

export function isWhite(ghost: ReadonlyGhost, { game }: Frame): boolean {
  const framesLeft = game.board.fright.framesLeft - 1;
  return ghost.state === GhostState.FrightenedEnd && framesLeft % FLASH_FRAMES >= FLASH_FRAMES / 2;
}
