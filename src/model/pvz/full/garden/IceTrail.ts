import { seconds } from '../../figures.js';
import type { Clock } from '../../garden/Clock.js';

const LIFETIME = seconds(30);

/** The ice that a Zomboni leaves in one row, from where it got to as far as the right edge. */
export class IceTrail {
  public fromX = 0;
  public meltsAt = 0;

  public constructor(private readonly clock: Clock) {}

  public get exists(): boolean {
    return this.clock.now < this.meltsAt;
  }

  public covers(x: number): boolean {
    return this.exists && x >= this.fromX;
  }

  public extendTo(x: number): void {
    this.fromX = this.exists ? Math.min(this.fromX, x) : x;
    this.meltsAt = this.clock.now + LIFETIME;
  }

  public melt(): void {
    this.meltsAt = 0;
  }
}
