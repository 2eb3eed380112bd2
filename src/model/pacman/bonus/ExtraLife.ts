import type { Observer } from '../../../patterns/observer/Observer.js';
import type { BoardPart } from '../board/BoardPart.js';
import type { BoardEvent } from '../chase/BoardEvent.js';
import type { BoardWithLevels } from '../ghosts/BoardWithLevels.js';

export const EXTRA_LIFE_SCORE = 10_000;

/** Gives a spare life for a score, once in a game. */
export class ExtraLife implements BoardPart {
  private score: number = EXTRA_LIFE_SCORE;

  public constructor(
    private readonly board: BoardWithLevels,
    private readonly events: Observer<BoardEvent>,
  ) {}

  public getScore(): number {
    return this.score;
  }

  public setScore(score: number): void {
    this.score = score;
  }

  public start(): void {
    // Once won, it stays won.
  }

  public nextFrame(): void {
    if (this.board.getScore() < this.score) return;
    this.score = Infinity;
    this.board.setNumberOfLives(this.board.getNumberOfLives() + 1);
    this.events.update({ kind: 'extra-life', tile: this.board.getPacMan().getCurrentTile(), value: 1 });
  }
}
