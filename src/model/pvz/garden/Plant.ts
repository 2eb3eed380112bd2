import type { PlantActivity } from '../activities.js';
import { GameObject } from '../engine/GameObject.js';
import { NEVER } from '../figures.js';
import type { PlantFate, PlantMention } from '../PvzEvent.js';
import type { ReadonlyPlant } from '../readonly/ReadonlyPlant.js';
import { centreOf, type TilePosition } from '../geometry.js';
import type { GameManager } from './GameManager.js';
import type { PlantType } from './PlantType.js';
import type { Plot } from './Plot.js';
import type { Zombie } from './Zombie.js';

/**
 * @pattern TypeObject TypedObject
 * The one class of all forty plants: it holds what changes, and asks its type for the rest.
 * @pattern UpdateMethod ConcreteEntity
 * Waits until its time is due, then lets its behaviour act.
 */
export class Plant extends GameObject implements ReadonlyPlant {
  public readonly row: number;
  public readonly column: number;
  public health: number = this.type.health;
  public activity: PlantActivity = 'idle';

  /** The tick at which its activity began. */
  public since: number = this.game.now;

  /** The tick at which it acts next. */
  public dueAt: number = this.game.now;

  /** Where its target stood when it took aim. */
  public aimX: number = this.x;
  private startedAt: number = this.game.now;
  private targetId: number | null = null;

  public constructor(
    id: number,
    public readonly type: PlantType,
    tile: TilePosition,
    public readonly game: GameManager,
  ) {
    super(id, centreOf(tile).x, centreOf(tile).y);
    this.row = tile.row;
    this.column = tile.column;
  }

  public get plot(): Plot {
    return this.game.lawn.plot(this);
  }

  public get isAsleep(): boolean {
    return this.activity === 'sleeping';
  }

  public get isYoung(): boolean {
    return this.type.youth > 0 && (this.isAsleep || this.game.now < this.startedAt + this.type.youth);
  }

  /** Once its fuse is lit or its strike launched, no zombie can stop it. */
  public get isUnstoppable(): boolean {
    return this.activity === 'fusing' || this.activity === 'striking';
  }

  /** The zombie that it last aimed at, if that one still lives. */
  public get target(): Zombie | undefined {
    return this.game.horde.withId(this.targetId);
  }

  /** A mushroom sleeps by day. */
  public override start(): void {
    if (this.type.isMushroom && !this.game.lawn.terrain.isNight) this.begin('sleeping', NEVER);
    else this.wake();
  }

  public update(): void {
    if (this.game.now >= this.dueAt && !this.isAsleep) this.type.behaviour.act(this);
  }

  public wake(): void {
    this.startedAt = this.game.now;
    this.type.behaviour.start(this);
  }

  public begin(activity: PlantActivity, ticks: number): void {
    this.activity = activity;
    this.since = this.game.now;
    this.wait(ticks);
  }

  /** As `begin`, except that an activity that goes on keeps its starting time. */
  public remain(activity: PlantActivity, ticks: number): void {
    if (activity === this.activity) this.wait(ticks);
    else this.begin(activity, ticks);
  }

  public wait(ticks: number): void {
    this.dueAt = Math.min(NEVER, this.game.now + ticks);
  }

  public aimAt(zombie: Zombie): void {
    this.targetId = zombie.id;
    this.aimX = zombie.x;
  }

  public sufferBite(biter: Zombie, damage: number): void {
    if (this.isAsleep) this.hurt(damage, 'eaten');
    else this.type.behaviour.onBitten(this, biter, damage);
  }

  public hurt(damage: number, fate: PlantFate): void {
    if (this.isUnstoppable) return;
    this.health -= damage;
    if (this.health <= 0) this.lose(fate);
  }

  /** Destroys it whatever its health, unless it is unstoppable. */
  public fell(fate: PlantFate): void {
    this.hurt(this.health, fate);
  }

  public lose(fate: PlantFate): void {
    if (this.isDestroyed) return;
    this.destroy();
    this.game.announce({ kind: 'plant-lost', fate, ...this.mention() });
  }

  /** It has just done its trick: gone off, sprung, pulled or parried. */
  public announceTrigger(): void {
    this.game.announce({ kind: 'plant-triggered', ...this.mention() });
  }

  /** How an event names it. */
  public mention(): PlantMention {
    return { id: this.id, plant: this.type.name, row: this.row, column: this.column };
  }

  protected onDestroy(): void {
    this.game.lawn.remove(this);
  }
}
