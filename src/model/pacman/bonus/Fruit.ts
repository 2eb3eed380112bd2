import type { Observer } from '../../../patterns/observer/Observer.js';
import { AbstractActor } from '../board/AbstractActor.js';
import type { BoardEvent } from '../chase/BoardEvent.js';
import type { HousePlan } from '../chase/HousePlan.js';
import type { GameType } from '../maze/GameType.js';
import { type Point, tileOf } from '../maze/geometry.js';
import type { BoardWithBonus } from './BoardWithBonus.js';
import type { Bonus } from './Bonus.js';
import type { BonusType } from './BonusType.js';

const APPEARS_AT_DOTS_EATEN = [70, 170];
export const BONUS_FRAMES = 570;

/**
 * @pattern Observer ConcreteObserver
 * Appears with the 70th and the 170th dot. It is an actor that never moves: it stays as long as its stop time lasts.
 */
export class Fruit extends AbstractActor implements Bonus, Observer<BoardEvent> {
  public constructor(protected override readonly board: BoardWithBonus) {
    super(board);
    this.setPosition(findBonusPoint(board.getGameType(), board.getHousePlan()));
  }

  public getBonusType(): BonusType {
    return this.board.getLevelBonusType();
  }

  public isActive(): boolean {
    return this.getStopTime() > 0;
  }

  public appear(): void {
    this.setStopTime(BONUS_FRAMES);
  }

  public update(): void {
    const dotsEaten = this.board.getGameType().numberOfDots - this.board.getMaze().getNumberOfDots();
    if (APPEARS_AT_DOTS_EATEN.includes(dotsEaten)) this.appear();
  }

  protected setOff(): boolean {
    return false;
  }

  protected decideAtCentre(): void {
    // It never gets to one.
  }
}

/** In the first corridor below the house, or else where Pac-Man starts. */
export function findBonusPoint(gameType: GameType, house: HousePlan | null): Point {
  if (house === null) return gameType.pacManStart;
  const crossings = gameType.findCrossings(gameType.createMaze(), house.doorPoint.x);
  return crossings.find((point) => tileOf(point).row > house.lastRow) ?? gameType.pacManStart;
}
