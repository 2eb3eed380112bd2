import type { ActorBoard } from './actors/ActorBoard.js';
import { BONUS_POINTS, type BonusType } from './levels/BonusType.js';
import { isSameTile, tileOf, type TilePosition } from './maze/geometry.js';

const APPEARS_AT_DOTS_EATEN = [70, 170];
export const BONUS_FRAMES = 570;

/** The level's fruit, which appears twice below the house and does not stay. */
export class Bonus {
  /** 0 when it is not on the board. */
  public framesLeft = 0;

  public constructor(private readonly board: ActorBoard) {}

  public get type(): BonusType {
    return this.board.level.bonus;
  }

  public get isActive(): boolean {
    return this.framesLeft > 0;
  }

  public nextFrame(): void {
    if (this.isActive) this.framesLeft--;
  }

  /** To be called after each dot. */
  public appearIfDue(): void {
    const { layout, maze } = this.board;
    if (APPEARS_AT_DOTS_EATEN.includes(layout.maze.numberOfDots - maze.numberOfDots))
      this.framesLeft = BONUS_FRAMES;
  }

  public isOn(tile: TilePosition): boolean {
    return this.isActive && isSameTile(tile, tileOf(this.board.layout.bonusPoint));
  }

  /** Returns its points. */
  public eat(): number {
    this.framesLeft = 0;
    return BONUS_POINTS[this.type];
  }
}
