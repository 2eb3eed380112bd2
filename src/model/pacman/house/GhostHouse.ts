import type { Ghost } from '../ghosts/Ghost.js';
import { GhostPenState } from '../ghosts/GhostPenState.js';
import { GHOST_TYPES, GhostType } from '../ghosts/GhostType.js';
import type { Level } from '../levels/Level.js';
import { Counter } from './Counter.js';

/** The dots that a ghost waits for on level 1 and on level 2. Later, nobody waits. */
const PERSONAL_LIMITS: Readonly<Record<GhostType, readonly number[]>> = {
  blinky: [],
  pinky: [],
  inky: [30],
  clyde: [60, 50],
};

/** The values of the global counter at which Pinky and Inky leave, and at which it gives way. */
const GLOBAL_MARKS = { pinky: 7, inky: 17, clyde: 32 } as const;

/** Decides when each waiting ghost may leave, by three counters. Blinky never waits. */
export class GhostHouse {
  /** @composition */
  public readonly dotCounters: Readonly<Record<GhostType, Counter>> = {
    blinky: new Counter(0),
    pinky: new Counter(0),
    inky: new Counter(0),
    clyde: new Counter(0),
  };

  /** After a lost life it counts every dot, in place of the personal counters. `null` while it is off. */
  public globalCounter: number | null = null;

  /**
   * The frames since the latest dot: Pac-Man cannot keep the ghosts in by not eating.
   * @composition
   */
  public readonly noDotTimer: Counter = new Counter(0);

  /** From a lost life until Clyde sets off. */
  public isElroySuspended = false;

  public constructor(/** @aggregation */ private readonly ghosts: readonly Ghost[]) {}

  public startLevel(level: Level): void {
    for (const type of GHOST_TYPES) {
      this.dotCounters[type].limit = PERSONAL_LIMITS[type][level.number - 1] ?? 0;
      this.dotCounters[type].value = 0;
    }
    this.globalCounter = null;
    this.noDotTimer.limit = level.noDotLimit;
    this.noDotTimer.value = 0;
    this.isElroySuspended = false;
  }

  public startNewLife(): void {
    this.globalCounter = 0;
    this.noDotTimer.value = 0;
    this.isElroySuspended = this.ghosts.some(({ type }) => type === GhostType.Clyde);
  }

  public countFrame(): void {
    this.noDotTimer.value++;
  }

  public countDot(): void {
    this.noDotTimer.value = 0;
    const preferred = this.preferred();
    if (this.globalCounter !== null) this.globalCounter++;
    else if (preferred) this.dotCounters[preferred.type].value++;
  }

  public releaseGhosts(): void {
    for (const ghost of this.ghosts) if (this.isWaiting(ghost)) this.consider(ghost);
    if (!this.noDotTimer.hasReachedLimit()) return;
    this.noDotTimer.value = 0;
    const preferred = this.preferred();
    if (preferred) this.release(preferred);
  }

  /** If Clyde is not waiting at his mark, the global counter stays on for the whole life, as in the arcade game. */
  private consider(ghost: Ghost): void {
    const { type } = ghost;
    if (type === GhostType.Blinky || this.globalCounter === null) {
      if (this.dotCounters[type].hasReachedLimit()) this.release(ghost);
    } else if (this.globalCounter === GLOBAL_MARKS[type]) {
      if (type === GhostType.Clyde) this.globalCounter = null;
      else this.release(ghost);
    }
  }

  private release(ghost: Ghost): void {
    ghost.release();
    if (ghost.type === GhostType.Clyde) this.isElroySuspended = false;
  }

  private preferred(): Ghost | undefined {
    return this.ghosts.find((ghost) => ghost.type !== GhostType.Blinky && this.isWaiting(ghost));
  }

  private isWaiting(ghost: Ghost): boolean {
    return ghost.penState === GhostPenState.In;
  }
}
