import { centreOf } from '../geometry.js';
import type { SkyMemento } from '../mementos.js';
import type { GameManager } from './GameManager.js';
import { FALL_SPEED } from './Sun.js';

const SUN_VALUE = 25;

/** In seconds. The gap between two suns grows by `step` each time, and up to `spread` is added at random. */
const SUN_GAP = { first: 4.25, step: 0.1, longest: 9.5, spread: 2.75 } as const;

/** Drops a sun on a random tile, less and less often. */
export class Sky {
  private suns: number = 0;
  private sunAt: number = 0;

  public constructor(protected readonly game: GameManager) {}

  public reset(): void {
    this.suns = 0;
  }

  public update(): void {
    const { now, lawn, dice, spawner, settings } = this.game;
    if (now < this.sunAt || settings.skySunRate === 0) return;
    const { x, y } = centreOf(dice.pick(lawn.tiles));
    spawner.sun(SUN_VALUE, { x, y: -0.5 }, Math.round((y + 0.5) / FALL_SPEED));
    this.suns++;
    this.scheduleSun();
  }

  public scheduleSun(): void {
    const { now, dice, settings } = this.game;
    const gap = Math.min(SUN_GAP.longest, SUN_GAP.first + SUN_GAP.step * this.suns);
    const ticks = dice.ticks(gap, gap + SUN_GAP.spread);
    this.sunAt = now + Math.round((ticks * 100) / Math.max(1, settings.skySunRate));
  }

  public save(): SkyMemento {
    return { skySuns: this.suns, skySunAt: this.sunAt };
  }

  public restore(memento: SkyMemento): void {
    this.suns = memento.skySuns;
    this.sunAt = memento.skySunAt;
  }
}
