import type { Observer } from '../../../patterns/observer/Observer.js';
import type { BoardPart } from '../board/BoardPart.js';
import type { BoardEvent } from '../chase/BoardEvent.js';
import { GHOST_TYPES, GhostType } from '../chase/GhostType.js';
import type { BoardWithLevels } from '../ghosts/BoardWithLevels.js';
import { Counter } from '../ghosts/Counter.js';
import { GhostPenState } from '../ghosts/GhostPenState.js';
import type { GhostWithModes } from '../ghosts/GhostWithModes.js';

/** The dots that a ghost waits for on level 1 and on level 2. Later, nobody waits. */
const PERSONAL_LIMITS: Readonly<Record<GhostType, readonly number[]>> = {
  blinky: [],
  pinky: [],
  inky: [30],
  clyde: [60, 50],
};

/** The values of the global counter at which Pinky and Inky leave, and at which it gives way. */
const GLOBAL_MARKS = { pinky: 7, inky: 17, clyde: 32 } as const;

/**
 * @pattern Observer ConcreteObserver
 * Counts the dots, to decide when each waiting ghost may leave. Blinky never waits.
 */
export class GhostHouse implements BoardPart, Observer<BoardEvent> {
  /** @composition */
  private readonly dotCounters: Readonly<Record<GhostType, Counter>> = {
    blinky: new Counter(),
    pinky: new Counter(),
    inky: new Counter(),
    clyde: new Counter(),
  };
  /** After a lost life it counts every dot, in place of the personal counters. `null` while it is off. */
  private globalCounter: Counter | null = null;

  public constructor(
    private readonly board: BoardWithLevels,
    private readonly noDotTimer: Counter,
  ) {}

  public getDotCounter(type: GhostType): Counter {
    return this.dotCounters[type];
  }

  public getGlobalCounter(): Counter | null {
    return this.globalCounter;
  }

  public usePersonalCounters(): void {
    for (const type of GHOST_TYPES) this.dotCounters[type].reset();
    this.globalCounter = null;
  }

  public useGlobalCounter(): void {
    this.globalCounter = new Counter();
  }

  public update(): void {
    const preferred = this.findPreferred();
    if (this.globalCounter !== null) this.globalCounter.inc();
    else if (preferred) this.dotCounters[preferred.getGhostType()].inc();
  }

  public start(): void {
    const level = this.board.getLevel();
    for (const type of GHOST_TYPES) this.dotCounters[type].setLimit(PERSONAL_LIMITS[type][level - 1] ?? 0);
  }

  public nextFrame(): void {
    for (const ghost of this.board.getGhosts()) if (this.isWaiting(ghost)) this.consider(ghost);
    if (!this.noDotTimer.hasReachedLimit()) return;
    this.noDotTimer.reset();
    this.findPreferred()?.release();
  }

  /** If Clyde is not waiting at his mark, the global counter stays on for the whole life, as in the arcade game. */
  private consider(ghost: GhostWithModes): void {
    const type = ghost.getGhostType();
    if (type === GhostType.Blinky || this.globalCounter === null) {
      if (this.dotCounters[type].hasReachedLimit()) ghost.release();
    } else if (this.globalCounter.getValue() === GLOBAL_MARKS[type]) {
      if (type === GhostType.Clyde) this.globalCounter = null;
      else ghost.release();
    }
  }

  private findPreferred(): GhostWithModes | undefined {
    return this.board
      .getGhosts()
      .find((ghost) => ghost.getGhostType() !== GhostType.Blinky && this.isWaiting(ghost));
  }

  private isWaiting(ghost: GhostWithModes): boolean {
    return ghost.getGhostPenState() === GhostPenState.In;
  }
}
