import { GameObject } from '../engine/GameObject.js';
import { HOUSE_X, SIGHT_X, TICKS_PER_SECOND, ZOMBIE_HALF_WIDTH } from '../figures.js';
import type { AboutZombie } from '../GardenEvent.js';
import { isWithin, type Point, tileOf } from '../geometry.js';
import type { ZombieMemento } from '../mementos.js';
import { Body } from './Body.js';
import { Chill } from './Chill.js';
import type { GameManager } from './GameManager.js';
import type { ZombieType } from './ZombieType.js';

/** So much damage every so many ticks: 100 a second. */
export const MOUTHFUL = { damage: 4, period: 4 } as const;

/**
 * @pattern TypeObject TypedObject
 * The one class of all zombies: it holds what changes, and asks its type for the rest.
 * @pattern UpdateMethod ConcreteEntity
 * Eats the plant on its tile, or else walks. It remembers no meal, so it walks on as soon as the plant is gone.
 */
export class Zombie extends GameObject {
  /** @composition */
  public readonly body: Body = new Body(this.type);
  /** @composition */
  public readonly ailments: Chill = new Chill(this.game);
  protected lane: number = Math.floor(this.y);
  protected waveNumber: number = this.game.level.wave;

  public constructor(
    id: number,
    public readonly type: ZombieType,
    place: Point,
    /** Seconds a tile, unless its type has a pace. */
    public readonly pace: number,
    public readonly game: GameManager,
  ) {
    super(id, place.x, place.y);
  }

  public get name(): string {
    return this.type.name;
  }

  public override get looks(): readonly string[] {
    const looks = this.body.armour === null ? [] : [this.body.armour];
    return this.ailments.isChilled ? [...looks, 'chilled'] : looks;
  }

  public get row(): number {
    return this.lane;
  }

  /** The wave with which it came. */
  public get wave(): number {
    return this.waveNumber;
  }

  public get isInSight(): boolean {
    return this.x <= SIGHT_X;
  }

  public get isBiteDue(): boolean {
    return this.game.now % (MOUTHFUL.period / this.ailments.tempo) === 0;
  }

  public onAdd(): void {
    this.game.horde.add(this);
  }

  public update(): void {
    const plant = this.game.lawn.plantAt(tileOf(this));
    if (plant === undefined) this.moveBy(-this.stride(this.type.pace ?? this.pace, this.ailments.tempo));
    else if (this.isBiteDue) plant.hurt(MOUTHFUL.damage, 'eaten');
  }

  /** How far it goes in a tick. */
  public stride(pace: number, tempo: number): number {
    return (tempo * (this.game.settings.zombieSpeed / 100)) / (pace * TICKS_PER_SECOND);
  }

  public moveBy(distance: number): void {
    this.moveTo(Math.max(HOUSE_X, this.x + distance), this.y);
  }

  /** Its body is a box, half a tile wide and as high as its row. */
  public touches(centre: Point, radius: number): boolean {
    const x = Math.min(Math.max(centre.x, this.x - ZOMBIE_HALF_WIDTH), this.x + ZOMBIE_HALF_WIDTH);
    const y = Math.min(Math.max(centre.y, this.y - 0.5), this.y + 0.5);
    return isWithin(radius, centre, { x, y });
  }

  public hurt(damage: number): void {
    this.body.absorb(damage);
    this.suffer('beaten');
  }

  /** A blast kills whatever the armour. */
  public blast(): void {
    this.kill('blasted');
  }

  public lose(item: string): void {
    this.body.drop(item);
    this.game.announce({ kind: 'item-lost', item, ...this.mention() });
  }

  public kill(fate: string): void {
    if (this.isDestroyed) return;
    this.destroy();
    this.game.announce({ kind: 'zombie-killed', fate, ...this.mention() });
  }

  public mention(): AboutZombie {
    return { id: this.id, zombie: this.name, row: this.row, x: this.x };
  }

  public save(): ZombieMemento {
    const { id, name, row, x, pace, wave } = this;
    return { id, name, row, x, pace, wave, ...this.body.save(), ...this.ailments.save() };
  }

  public restore(memento: ZombieMemento): this {
    this.waveNumber = memento.wave;
    this.body.restore(memento);
    this.ailments.restore(memento);
    return this;
  }

  /** After a wound it dies, or loses an armour that is worn out. */
  protected suffer(fate: string): void {
    const { armour, armourHealth, isDead } = this.body;
    if (isDead) this.kill(fate);
    else if (armour !== null && armourHealth === 0) this.lose(armour);
  }

  protected onDestroy(): void {
    this.game.horde.remove(this);
  }
}
