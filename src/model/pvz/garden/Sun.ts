import { GameObject } from '../engine/GameObject.js';
import { seconds, TICKS_PER_SECOND } from '../figures.js';
import type { Point } from '../geometry.js';
import type { SunMemento } from '../mementos.js';
import type { GameManager } from './GameManager.js';

/** World units a tick. */
export const FALL_SPEED = 0.8 / TICKS_PER_SECOND;
const LIFETIME = seconds(7.5);

/**
 * @pattern UpdateMethod ConcreteEntity
 * Falls, lies on the ground for a while, and vanishes unless it is collected.
 */
export class Sun extends GameObject {
  public constructor(
    id: number,
    public readonly value: number,
    start: Point,
    public readonly landsAt: number,
    protected readonly game: GameManager,
  ) {
    super(id, start.x, start.y);
  }

  public get name(): string {
    return 'sun';
  }

  public get vanishesAt(): number {
    return this.landsAt + LIFETIME;
  }

  public onAdd(): void {
    this.game.pickups.add(this);
  }

  public update(): void {
    const { now, lawn } = this.game;
    if (now <= this.landsAt) this.moveTo(this.x, Math.min(this.y + FALL_SPEED, lawn.rows));
    else if (now >= this.vanishesAt) this.destroy();
  }

  public collect(): void {
    this.destroy();
    this.pay();
    this.game.announce({ kind: 'collected', pickup: this.name, value: this.value, x: this.x, y: this.y });
  }

  public save(): SunMemento {
    const { id, value, x, y, landsAt } = this;
    return { id, value, x, y, landsAt };
  }

  public restore(memento: SunMemento): this {
    this.moveTo(memento.x, memento.y);
    return this;
  }

  protected pay(): void {
    this.game.bank.earn(this.value);
  }

  protected onDestroy(): void {
    this.game.pickups.remove(this);
  }
}
