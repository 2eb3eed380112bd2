import { GameObject } from '../engine/GameObject.js';
import { seconds, TICKS_PER_SECOND } from '../figures.js';
import type { Point } from '../geometry.js';
import type { PickupName } from '../names.js';
import type { ReadonlyPickup } from '../readonly/ReadonlyPickup.js';
import type { GameManager } from './GameManager.js';

/** World units a tick. */
export const FALL_SPEED = 0.8 / TICKS_PER_SECOND;

const LIFETIME = seconds(7.5);

/**
 * A sun or a coin.
 *
 * @pattern UpdateMethod ConcreteEntity
 * Falls, lies on the ground for a while, and vanishes unless it is collected.
 */
export class Pickup extends GameObject implements ReadonlyPickup {
  public since: number = this.game.now;

  public constructor(
    id: number,
    public readonly name: PickupName,
    public readonly value: number,
    start: Point,
    public readonly landsAt: number,
    private readonly game: GameManager,
  ) {
    super(id, start.x, start.y);
  }

  public get vanishesAt(): number {
    return this.landsAt + LIFETIME;
  }

  public update(): void {
    const { now, lawn } = this.game;
    if (now <= this.landsAt) this.y = Math.min(this.y + FALL_SPEED, lawn.terrain.rows.length);
    else if (now >= this.vanishesAt) this.destroy();
  }

  public collect(): void {
    const { name, value, x, y } = this;
    this.destroy();
    this.game.bank.earn(name, value);
    this.game.announce({ kind: 'collected', pickup: name, value, x, y });
  }

  protected onDestroy(): void {
    this.game.pickups.remove(this);
  }
}
