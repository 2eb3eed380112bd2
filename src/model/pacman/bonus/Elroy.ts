import { Blinky } from '../chase/Blinky.js';
import type { HousePlan } from '../chase/HousePlan.js';
import { ArcadeGhost } from '../ghosts/ArcadeGhost.js';
import type { TilePosition } from '../maze/geometry.js';
import type { BoardWithBonus } from './BoardWithBonus.js';

/** Blinky, who goes faster and never scatters once few dots are left. */
export class Elroy extends ArcadeGhost {
  public constructor(
    protected override readonly board: BoardWithBonus,
    house: HousePlan,
  ) {
    super(board, house, new Blinky());
  }

  public override getScatterTarget(): TilePosition {
    return this.board.getElroy() > 0 ? this.getChaseTarget() : super.getScatterTarget();
  }

  public override getHuntingSpeed(): number {
    const stage = this.board.getElroy();
    if (stage === 0) return super.getHuntingSpeed();
    return stage === 1 ? this.board.getSpeeds().elroy1 : this.board.getSpeeds().elroy2;
  }
}
