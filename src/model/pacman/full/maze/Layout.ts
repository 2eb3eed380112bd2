import { findBonusPoint } from '../../bonus/Fruit.js';
import { HousePlan } from '../../chase/HousePlan.js';
import { GameType } from '../../maze/GameType.js';
import type { Point } from '../../maze/geometry.js';
import { Corridors } from './Corridors.js';
import { MazeFace } from './MazeFace.js';
import type { ReadonlyMaze } from './ReadonlyMaze.js';

/** What never changes in a maze: its tiles before any dot is eaten, and the places that follow from them. */
export class Layout {
  public readonly gameType: GameType;
  /** @composition */
  public readonly maze: ReadonlyMaze;
  /** @composition */
  public readonly corridors: Corridors;
  /** @composition */
  public readonly house: HousePlan | null;
  public readonly pacManStart: Point;
  public readonly bonusPoint: Point;

  public constructor(public readonly rows: readonly string[]) {
    this.gameType = new GameType(rows);
    const maze = this.gameType.createMaze();
    this.maze = new MazeFace(maze);
    this.corridors = new Corridors(this.maze);
    this.house = HousePlan.of(maze);
    this.pacManStart = this.gameType.pacManStart;
    this.bonusPoint = findBonusPoint(this.gameType, this.house);
  }

  public hasRows(rows: readonly string[]): boolean {
    return rows === this.rows || rows.join() === this.rows.join();
  }
}
