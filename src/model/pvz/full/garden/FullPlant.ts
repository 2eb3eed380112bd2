import { NEVER } from '../../figures.js';
import { Plant } from '../../garden/Plant.js';
import type { TilePosition } from '../../geometry.js';
import type { PlantActivity } from '../activities.js';
import type { PlantFate } from '../PvzEvent.js';
import type { ReadonlyPlant } from '../readonly/ReadonlyPlant.js';
import type { PlantSnapshot } from '../Snapshot.js';
import type { FullGameManager } from './FullGameManager.js';
import type { FullPlantType } from './FullPlantType.js';
import type { FullZombie } from './FullZombie.js';
import type { Plot } from './Plot.js';

/** A plant that may sleep, grow up, take aim, or taste of something. */
export class FullPlant extends Plant implements ReadonlyPlant {
  /** The tick at which its activity began. */
  public since: number = this.game.now;
  /** Where its target stood when it took aim. */
  public aimX: number = this.x;
  declare protected doing: PlantActivity;
  private startedAt: number = this.game.now;
  private targetId: number | null = null;

  public constructor(
    id: number,
    public override readonly type: FullPlantType,
    tile: TilePosition,
    public override readonly game: FullGameManager,
  ) {
    super(id, type, tile, game);
  }

  public override get activity(): PlantActivity {
    return this.doing;
  }

  public get plot(): Plot {
    return this.game.lawn.plot(this);
  }

  public get isAsleep(): boolean {
    return this.doing === 'sleeping';
  }

  public get isYoung(): boolean {
    return this.type.youth > 0 && (this.isAsleep || this.game.now < this.startedAt + this.type.youth);
  }

  /** The zombie that it last aimed at, if that one still lives. */
  public get target(): FullZombie | undefined {
    return this.game.horde.withId(this.targetId);
  }

  /** A mushroom sleeps by day. */
  public override start(): void {
    if (this.type.isMushroom && !this.game.lawn.terrain.isNight) this.begin('sleeping', NEVER);
    else this.wake();
  }

  public override update(): void {
    if (!this.isAsleep) super.update();
  }

  public wake(): void {
    this.startedAt = this.game.now;
    super.start();
  }

  public override begin(activity: PlantActivity, ticks: number): void {
    this.since = this.game.now;
    super.begin(activity, ticks);
  }

  public aimAt(zombie: FullZombie): void {
    this.targetId = zombie.id;
    this.aimX = zombie.x;
  }

  public sufferBite(biter: FullZombie, damage: number): void {
    if (this.isAsleep || this.type.taste === null) this.hurt(damage, 'eaten');
    else this.type.taste.onBitten(this, biter);
  }

  /** Destroys it whatever its health, unless nothing can stop it. */
  public fell(fate: PlantFate): void {
    this.hurt(this.health, fate);
  }

  /** It has just done a trick that does not use it up: pulled or parried. */
  public announceTrigger(): void {
    this.game.announce({ kind: 'plant-triggered', ...this.mention() });
  }

  public override save(): PlantSnapshot {
    const { id, row, column, health, activity, since, dueAt, startedAt, targetId: target, aimX } = this;
    return { id, name: this.type.name, row, column, health, activity, since, dueAt, startedAt, target, aimX };
  }

  public override restore(saved: PlantSnapshot): this {
    this.since = saved.since;
    this.aimX = saved.aimX;
    this.startedAt = saved.startedAt;
    this.targetId = saved.target;
    return super.restore(saved);
  }
}
