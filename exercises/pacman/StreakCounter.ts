import type { BoardEvent } from '../../src/model/pacman/chase/BoardEvent.js';
import type { Observer } from '../../src/patterns/observer/Observer.js';

export class StreakCounter implements Observer<BoardEvent> {
  private current: number = 0;
  private longest: number = 0;

  public update(event: BoardEvent): void {
    this.current = event.kind === 'eat-small-dot' ? this.current + 1 : 0;
    this.longest = Math.max(this.longest, this.current);
  }

  public getLongest(): number {
    return this.longest;
  }
}
