import { GameObject } from '../engine/GameObject.js';
import { NEVER } from '../figures.js';
import type { AboutPlant } from '../GardenEvent.js';
import { centreOf, type TilePosition } from '../geometry.js';
import type { PlantMemento } from '../mementos.js';
import type { GameManager } from './GameManager.js';
import type { PlantType } from './PlantType.js';

/**
 * @pattern TypeObject TypedObject
 * The one class of all plants: it holds what changes, and asks its type for the rest.
 * @pattern UpdateMethod ConcreteEntity
 * Waits until its time is due, then lets its behaviour act.
 * @pattern Strategy Context
 * Shoots, makes sun or blows up without knowing which: that is its behaviour's business.
 */
export class Plant extends GameObject {
  public readonly row: number;
  public readonly column: number;
  /** A word that its behaviour chooses, such as "arming" or "chewing". */
  protected doing: string = 'idle';
  private healthLeft: number = this.type.health;
  private nextActAt: number = this.game.now;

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

  public get name(): string {
    return this.type.name;
  }

  public override get looks(): readonly string[] {
    return this.health < this.type.health / 2 ? [this.activity, 'bitten'] : [this.activity];
  }

  public get health(): number {
    return this.healthLeft;
  }

  public get activity(): string {
    return this.doing;
  }

  /** The tick at which it acts next. */
  public get dueAt(): number {
    return this.nextActAt;
  }

  public onAdd(): void {
    this.game.lawn.add(this);
  }

  public override start(): void {
    this.type.behaviour.start(this);
  }

  public update(): void {
    if (this.game.now >= this.nextActAt) this.type.behaviour.act(this);
  }

  public begin(activity: string, ticks: number): void {
    this.doing = activity;
    this.wait(ticks);
  }

  /** As `begin`, for an activity that may be going on already. */
  public remain(activity: string, ticks: number): void {
    if (activity === this.activity) this.wait(ticks);
    else this.begin(activity, ticks);
  }

  public wait(ticks: number): void {
    this.nextActAt = Math.min(NEVER, this.game.now + ticks);
  }

  /** Once its fuse is lit or its strike launched, no zombie can stop it. */
  public hurt(damage: number, fate: string): void {
    if (this.activity === 'fusing' || this.activity === 'striking') return;
    this.healthLeft -= damage;
    if (this.healthLeft <= 0) this.lose(fate);
  }

  /** It does its one trick, and is gone. */
  public useUp(): void {
    this.game.announce({ kind: 'plant-triggered', ...this.mention() });
    this.lose('used-up');
  }

  public lose(fate: string): void {
    if (this.isDestroyed) return;
    this.destroy();
    this.game.announce({ kind: 'plant-lost', fate, ...this.mention() });
  }

  /** How an event names it. */
  public mention(): AboutPlant {
    return { id: this.id, plant: this.name, row: this.row, column: this.column };
  }

  public save(): PlantMemento {
    const { id, name, row, column, health, activity, dueAt } = this;
    return { id, name, row, column, health, activity, dueAt };
  }

  public restore(memento: PlantMemento): this {
    this.healthLeft = memento.health;
    this.doing = memento.activity;
    this.nextActAt = memento.dueAt;
    return this;
  }

  protected onDestroy(): void {
    this.game.lawn.remove(this);
  }
}
