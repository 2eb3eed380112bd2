import { PIXEL } from '../../../board/AbstractActor.js';
import { GhostPenState } from '../../../ghosts/GhostPenState.js';
import type { ReadonlyGhost } from '../../faces/ReadonlyGhost.js';
import type { Cell, Distances } from '../../maze/Corridors.js';
import { COMPASS, type Direction } from '../../../maze/Direction.js';
import { TILE_SIZE, tileOf } from '../../../maze/geometry.js';
import type { Tile } from '../../../maze/Tile.js';
import type { ReadonlyBoard } from '../../faces/ReadonlyBoard.js';

/** A way that stays ahead of the ghosts for so many tiles is as safe as one can know. */
export const SAFE_DEPTH = 9;

/** A blue ghost is dangerous again when its fright has so few frames left. */
const WARNING_FRAMES = 45;

/** How many tiles nearer than they are each kind of food seems. */
const APPEAL = { prey: 25, bonus: 12, energizerInDanger: 8, energizerInPeace: -12 } as const;
const DANGER_DISTANCE = 7;

/** The dots slow Pac-Man down a little. */
const EATING_PACE = 0.95;

/** `depth`: how far Pac-Man can run that way. `cost`: how far the best food there seems. */
export type Outlook = { depth: number; cost: number; isHunt: boolean };

/** A ghost's distance to every cell, and how many tiles Pac-Man covers while it covers one. */
type Threat = Readonly<{ distances: Distances; pace: number; delay: number }>;

/** Looks down each corridor for the expert: only at the tiles that Pac-Man would reach before any ghost. */
export class CorridorSearch {
  private readonly start: Cell;
  private readonly threats: readonly Threat[];
  private readonly prey: readonly Cell[];
  private readonly bonus: Cell | null;
  private readonly energizerAppeal: number;

  /** The tiles that Pac-Man can cover before the fright ends. */
  private readonly huntingRange: number;

  /** The greatest appeal on the board: a search goes on that much beyond the best food so far. */
  private readonly reach: number;

  public constructor(private readonly board: ReadonlyBoard) {
    const { layout, pacMan, ghosts, fright, bonus } = board;
    const isPrey = (ghost: ReadonlyGhost): boolean => ghost.isEdible && fright.framesLeft > WARNING_FRAMES;
    const isOut = (ghost: ReadonlyGhost): boolean => ghost.penState === GhostPenState.Out;
    const isThreat = (ghost: ReadonlyGhost): boolean =>
      ghost.isDangerous || (ghost.isEdible && !isPrey(ghost));
    this.start = layout.corridors.cellAt(pacMan.tile);
    this.prey = ghosts
      .filter((ghost) => isPrey(ghost) && isOut(ghost))
      .map(({ tile }) => layout.corridors.cellAt(tile));
    this.threats = ghosts.filter(isThreat).flatMap((ghost) => this.threatOf(ghost));
    this.bonus = bonus.isActive ? layout.corridors.cellAt(tileOf(layout.bonusPoint)) : null;
    this.huntingRange = ((fright.framesLeft - WARNING_FRAMES) * pacMan.speed) / (PIXEL * TILE_SIZE);
    this.reach = this.prey.length > 0 ? APPEAL.prey : Number(bonus.isActive) * APPEAL.bonus;
    const isInDanger = this.stepsBeforeGhosts(this.start) < DANGER_DISTANCE;
    this.energizerAppeal = isInDanger ? APPEAL.energizerInDanger : APPEAL.energizerInPeace;
  }

  /** Breadth first, a ring of tiles at a time, until the way is known to be safe and to lead to food. */
  public look(direction: Direction, margin: number): Outlook {
    const isVisited = new Array<boolean>(this.board.layout.corridors.cells.length).fill(false);
    const outlook = { depth: 0, cost: Infinity, isHunt: false };
    let ring = [this.start];
    let isBarred = false;
    isVisited[this.start.index] = true;
    for (
      let steps = 1;
      ring.length > 0 && (outlook.depth < SAFE_DEPTH || steps - this.reach < outlook.cost);
      steps++
    ) {
      const next: Cell[] = [];
      for (const { exits } of ring) {
        for (const { direction: way, to: cell } of exits) {
          if (isVisited[cell.index] || (steps === 1 && way !== direction)) continue;
          isVisited[cell.index] = true;
          const isTooLate = this.stepsBeforeGhosts(cell) < steps + margin;
          isBarred ||= isTooLate;
          if (isTooLate) continue;
          this.assess(cell, steps, outlook);
          next.push(cell);
        }
      }
      ring = next;
    }
    // A dead end is safe if there is time to come back out of it.
    const canReturn = !isBarred && this.stepsBeforeGhosts(this.start) > 2 * outlook.depth + margin;
    return canReturn ? { ...outlook, depth: SAFE_DEPTH } : outlook;
  }

  /** How many tiles Pac-Man covers before the first ghost could be on a cell. */
  public stepsBeforeGhosts({ index }: Cell): number {
    let steps = Infinity;
    for (const { distances, pace, delay } of this.threats)
      steps = Math.min(steps, delay + pace * (distances[index] ?? Infinity));
    return steps;
  }

  /** An energizer is as good as an open road, on the levels that have a fright. */
  private assess(cell: Cell, steps: number, outlook: Outlook): void {
    const tile = this.board.maze.tileAt(cell.position);
    const isRefuge = tile.hasBigDot && this.board.level.blueFrames > 0;
    outlook.depth = isRefuge ? SAFE_DEPTH : Math.max(outlook.depth, Math.min(steps, SAFE_DEPTH));
    const isPrey = steps < this.huntingRange && this.prey.includes(cell);
    const cost = steps - (isPrey ? APPEAL.prey : this.appealOf(cell, tile));
    if (cost >= outlook.cost) return;
    outlook.cost = cost;
    outlook.isHunt = isPrey;
  }

  private appealOf(cell: Cell, tile: Tile): number {
    if (cell === this.bonus) return APPEAL.bonus;
    if (tile.hasBigDot) return this.energizerAppeal;
    return tile.hasDot ? 0 : -Infinity;
  }

  /** A ghost cannot turn back, except just after an order to. */
  private threatOf(ghost: ReadonlyGhost): Threat[] {
    const { layout, level, pacMan, timetable } = this.board;
    const pace = (EATING_PACE * pacMan.speed) / Math.max(ghost.speed, level.speeds.ghost);
    if (ghost.penState === GhostPenState.GetOut && layout.house !== null) {
      const delay = (ghost.y - layout.house.doorPoint.y) / (TILE_SIZE / 2);
      return [{ distances: layout.corridors.distancesFrom(layout.house.doorstep), pace, delay: delay - 1 }];
    }
    if (ghost.penState !== GhostPenState.Out) return [];
    const mayTurnBack =
      timetable.framesLeft < WARNING_FRAMES || ghost.intention === COMPASS[ghost.direction].opposite;
    const distances = layout.corridors.distancesFrom(ghost.tile, mayTurnBack ? undefined : ghost.direction);
    return [{ distances, pace, delay: 0 }];
  }
}
