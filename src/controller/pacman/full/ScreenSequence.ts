import type { PacManEvent } from '../../../model/pacman/full/PacManEvent.js';
import type { BoardState } from '../../../model/pacman/board/BoardState.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { Screen, SCREEN_FRAMES } from '../../../view/pacman/full/screen/Frame.js';

const SCREENS: Readonly<Record<BoardState, Screen>> = {
  initial: Screen.Ready,
  started: Screen.Playing,
  'level-over': Screen.LevelOver,
  'life-over': Screen.Dying,
  'game-over': Screen.GameOver,
};

/** Chooses the screen, and holds the game still while one is shown: an eaten ghost's points, or a death. */
export class ScreenSequence implements Observer<PacManEvent> {
  public screen: Screen = Screen.Title;

  /** The frames for which this screen has been shown. */
  public age = 0;
  private pending: Screen | null = null;

  public get isBusy(): boolean {
    return this.age < SCREEN_FRAMES[this.screen];
  }

  public update({ kind }: PacManEvent): void {
    if (kind === 'eat-ghost') this.pending = Screen.GhostEaten;
    if (kind === 'caught') this.pending = Screen.Dying;
  }

  public show(screen: Screen): void {
    this.screen = screen;
    this.age = 0;
  }

  /** Counts a frame, and says whether the game must stand still for it. */
  public holdsPlay(): boolean {
    this.age++;
    if (this.screen === Screen.Intro && !this.isBusy) this.show(Screen.Ready);
    return this.isBusy;
  }

  /** To be called after each tick of the game. */
  public follow(phase: BoardState): void {
    if (this.pending !== null || this.screen !== SCREENS[phase]) this.show(this.pending ?? SCREENS[phase]);
    this.pending = null;
  }

  /** For a position that was not played up to: one that is resumed, or rewound to. */
  public jumpTo(phase: BoardState): void {
    this.show(SCREENS[phase]);
  }

  public cutShort(): void {
    this.age = SCREEN_FRAMES[this.screen];
  }
}
