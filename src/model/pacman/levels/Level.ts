import { itemAt } from '../../core/lists.js';
import { BonusType } from './BonusType.js';
import { type Speeds, speedsOf } from './Speeds.js';

export const FRAMES_PER_SECOND = 60;

/** One flash of a frightened ghost: white for the first half, blue for the second. */
export const FLASH_FRAMES = 30;

type Row = readonly [bonus: BonusType, elroyDots: number, blueSeconds: number, flashes: number];

/** From level 1. The last row also serves every later level. */
const TABLE: readonly Row[] = [
  [BonusType.Cherry, 20, 6, 5],
  [BonusType.Strawberry, 30, 5, 5],
  [BonusType.Peach, 40, 4, 5],
  [BonusType.Peach, 40, 3, 5],
  [BonusType.Apple, 40, 2, 5],
  [BonusType.Apple, 50, 5, 5],
  [BonusType.Grapes, 50, 2, 5],
  [BonusType.Grapes, 50, 2, 5],
  [BonusType.Galaxian, 60, 1, 3],
  [BonusType.Galaxian, 60, 5, 5],
  [BonusType.Bell, 60, 2, 5],
  [BonusType.Bell, 80, 1, 3],
  [BonusType.Key, 80, 1, 3],
  [BonusType.Key, 80, 3, 5],
  [BonusType.Key, 100, 1, 3],
  [BonusType.Key, 100, 1, 3],
  [BonusType.Key, 100, 0, 0],
  [BonusType.Key, 100, 1, 3],
  [BonusType.Key, 120, 0, 0],
];

/** The figures of one level. Durations are in frames. */
export class Level {
  public readonly speeds: Speeds;
  public readonly bonus: BonusType;

  /** Blinky is Elroy 1 with so many dots left, and Elroy 2 with half as many. */
  public readonly elroyDots: number;
  public readonly blueFrames: number;
  public readonly flashingFrames: number;

  /** The lengths of the phases: scatter, chase, scatter... After the last one, ghosts chase for ever. */
  public readonly phases: readonly number[];
  public readonly noDotLimit: number;

  public constructor(public readonly number: number) {
    const [bonus, elroyDots, blueSeconds, flashes] = itemAt(TABLE, Math.min(number, TABLE.length) - 1);
    this.speeds = speedsOf(number);
    this.bonus = bonus;
    this.elroyDots = elroyDots;
    this.blueFrames = blueSeconds * FRAMES_PER_SECOND;
    this.flashingFrames = flashes * FLASH_FRAMES;
    this.phases = Level.phasesOf(number);
    this.noDotLimit = number <= 4 ? 240 : 180;
  }

  private static phasesOf(level: number): number[] {
    if (level === 1) return [420, 1200, 420, 1200, 300, 1200, 300];
    return level <= 4 ? [420, 1200, 420, 1200, 300, 61_980, 1] : [300, 1200, 300, 1200, 300, 62_220, 1];
  }
}
