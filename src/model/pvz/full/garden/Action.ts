import type { Clock } from '../../garden/Clock.js';
import { type Posture, postureOf, type ZombieActivity } from '../activities.js';
import type { ReadonlyAction } from '../readonly/ReadonlyAction.js';
import type { ActionSnapshot } from '../Snapshot.js';

/**
 * What a zombie is doing. An activity with a duration keeps the zombie busy; when it is over, the behaviours are
 * asked again, and the one that began it recognises it and concludes it.
 */
export class Action implements ReadonlyAction {
  public activity: ZombieActivity = 'walking';
  public since: number = this.clock.now;
  public posture: Posture = postureOf(this.activity);
  private duration = 0;
  private remaining = 0;
  private drift = 0;

  public constructor(private readonly clock: Clock) {}

  public get isBusy(): boolean {
    return this.remaining > 0;
  }

  public get progress(): number {
    return this.isBusy ? Math.max(0, 1 - this.remaining / this.duration) : 1;
  }

  /** `distance` is how far along the row the activity carries the zombie, as a vault does. */
  public begin(activity: ZombieActivity, ticks = 0, distance = 0): void {
    this.activity = activity;
    this.since = this.clock.now;
    this.posture = postureOf(activity);
    this.duration = ticks;
    this.remaining = ticks;
    this.drift = ticks === 0 ? 0 : distance / ticks;
  }

  /** An activity that goes on keeps its starting time. */
  public remain(activity: ZombieActivity): void {
    if (activity !== this.activity) this.begin(activity);
  }

  /** Spends a tick, or part of one, and returns the distance covered. */
  public spend(tempo: number): number {
    const spent = Math.min(tempo, this.remaining);
    this.remaining -= spent;
    return this.drift * spent;
  }

  public save(): ActionSnapshot {
    const { activity, since, duration, remaining, drift } = this;
    return { activity, since, duration, remaining, drift };
  }

  public restore(saved: ActionSnapshot): void {
    this.begin(saved.activity, saved.duration);
    this.since = saved.since;
    this.remaining = saved.remaining;
    this.drift = saved.drift;
  }
}
