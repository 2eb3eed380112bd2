import { COLUMNS, seconds } from '../figures.js';
import { centreOf, type TilePosition } from '../geometry.js';
import type { GameManager } from './GameManager.js';
import { FALL_SPEED } from './Pickup.js';

const SUN_VALUE = 25;

/** In seconds. The gap between two suns grows by `step` each time, and up to `spread` is added at random. */
const SUN_GAP = { first: 4.25, step: 0.1, longest: 9.5, spread: 2.75 } as const;

/** Blown away, the fog stays off for a while, then creeps back from the right, a column at a time. */
const FOG = { away: seconds(20), creeping: seconds(20) } as const;

/** The weather: sun that falls by day, and fog. */
export class Sky {
  private suns = 0;
  private sunAt = 0;
  private fogBackAt = 0;

  public constructor(private readonly game: GameManager) {}

  public update(): void {
    const { now, lawn, dice, spawner, settings } = this.game;
    if (now < this.sunAt || lawn.terrain.isNight || settings.skySunRate === 0) return;
    const { x, y } = centreOf(dice.pick(lawn.plots));
    spawner.pickup('sun', SUN_VALUE, { x, y: -0.5 }, Math.round((y + 0.5) / FALL_SPEED));
    this.suns++;
    this.scheduleSun();
  }

  public scheduleSun(): void {
    const { now, dice, settings } = this.game;
    const gap = Math.min(SUN_GAP.longest, SUN_GAP.first + SUN_GAP.step * this.suns);
    const ticks = dice.ticks(gap, gap + SUN_GAP.spread);
    this.sunAt = now + Math.round((ticks * 100) / Math.max(1, settings.skySunRate));
  }

  public blowFogAway(): void {
    this.fogBackAt = this.game.now + FOG.away + FOG.creeping;
  }

  /** Beyond the lawn's right edge, the fog is that of the last column. */
  public isFoggy({ row, column }: TilePosition): boolean {
    const { now, lawn, settings } = this.game;
    if (!lawn.terrain.hasFog) return false;
    const thickness = Math.min(1, 1 - (this.fogBackAt - now) / FOG.creeping);
    const tile = { row, column: Math.min(column, COLUMNS - 1) };
    return COLUMNS - tile.column <= thickness * settings.fogColumns && !lawn.isLit(tile);
  }
}
