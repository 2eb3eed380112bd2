import type { BoardPart } from '../board/BoardPart.js';
import type { Score } from '../chase/Score.js';
import { isSameTile } from '../maze/geometry.js';
import type { BoardWithBonus } from './BoardWithBonus.js';
import { BONUS_POINTS } from './BonusType.js';

/** Has Pac-Man eat the bonus, if he is on its tile. */
export class Harvest implements BoardPart {
  public constructor(
    private readonly board: BoardWithBonus,
    private readonly score: Score,
  ) {}

  public start(): void {
    // It keeps nothing from one frame to the next.
  }

  public nextFrame(): void {
    const bonus = this.board.getCurrentBonus();
    const tile = this.board.getPacMan().getCurrentTile();
    if (bonus === null || !isSameTile(tile, bonus.getCurrentTile())) return;
    bonus.setStopTime(0);
    this.score.update({ kind: 'eat-bonus', tile, value: BONUS_POINTS[bonus.getBonusType()] });
  }
}
