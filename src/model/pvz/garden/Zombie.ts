import type { Reach } from '../activities.js';
import { GameObject } from '../engine/GameObject.js';
import { BLAST_DAMAGE, EXIT_X, HOUSE_X, SIGHT_X, ZOMBIE_HALF_WIDTH } from '../figures.js';
import type { ItemName } from '../items.js';
import type { ZombieFate, ZombieMention } from '../PvzEvent.js';
import type { ReadonlyZombie } from '../readonly/ReadonlyZombie.js';
import type { Point } from '../geometry.js';
import { Action } from './Action.js';
import { Ailments } from './Ailments.js';
import { Body, type DamagePath } from './Body.js';
import type { GameManager } from './GameManager.js';
import type { Plot } from './Plot.js';
import type { ZombieType } from './ZombieType.js';

/** How far a zombie that has changed rows glides towards the new one, at each tick. */
const GLIDE = 0.02;

/**
 * @pattern TypeObject TypedObject
 * The one class of all twenty-five zombies: it holds what changes, and asks its type for the rest.
 * @pattern UpdateMethod ConcreteEntity
 * Gives each tick to the first of its behaviours that wants it.
 */
export class Zombie extends GameObject implements ReadonlyZombie {
  /** @composition */
  public readonly body: Body = new Body(this.type);
  /** @composition */
  public readonly action: Action = new Action(this.game);
  /** @composition */
  public readonly ailments: Ailments = new Ailments(this.type.isColdProof, this.game);
  public wave: number = this.game.level.wave;
  public facesHouse: boolean = true;
  public isHypnotised: boolean = false;

  /** What its trick counts down: ticks for a music box or a Yeti, balls for a Catapult. */
  public countdown: number = 0;

  /** The ids of the zombies that it has summoned. */
  public escort: readonly number[] = [];

  public constructor(
    id: number,
    public readonly type: ZombieType,
    public row: number,
    x: number,
    /** Seconds a tile, when it walks at its own pace. */
    public readonly pace: number,
    public readonly game: GameManager,
  ) {
    super(id, x, row + 0.5);
  }

  /** The sign of its steps along the row. */
  public get heading(): number {
    return this.facesHouse ? -1 : 1;
  }

  public get isInWater(): boolean {
    return this.game.lawn.terrain.rows[this.row] === 'water';
  }

  /** The plot whose plants it threatens: the one under its feet, unless it has changed sides. */
  public get plot(): Plot | undefined {
    return this.isHypnotised ? undefined : this.game.lawn.plotAt(this.row, Math.floor(this.x));
  }

  public override start(): void {
    for (const behaviour of this.type.behaviours) behaviour.start(this);
  }

  public update(): void {
    const gap = this.row + 0.5 - this.y;
    if (gap !== 0) this.y = Math.abs(gap) <= GLIDE ? this.row + 0.5 : this.y + GLIDE * Math.sign(gap);
    const { tempo } = this.ailments;
    if (tempo === 0) return;
    if (this.action.isBusy) this.moveBy(this.action.spend(tempo));
    else for (const behaviour of this.type.behaviours) if (behaviour.act(this)) return;
  }

  public moveBy(distance: number): void {
    this.x = Math.max(HOUSE_X, this.x + distance);
    if (distance > 0 && this.x > EXIT_X) this.leave();
  }

  /** Takes a tick off its countdown, and returns what is left. */
  public countTick(): number {
    this.countdown = Math.max(0, this.countdown - 1);
    return this.countdown;
  }

  public isExposedTo(reach: Reach): boolean {
    return this.x <= SIGHT_X && reach.includes(this.action.posture);
  }

  /** Its body is a box, half a tile wide and as high as its row. */
  public nearestPointTo({ x, y }: Point): Point {
    return {
      x: Math.min(Math.max(x, this.x - ZOMBIE_HALF_WIDTH), this.x + ZOMBIE_HALF_WIDTH),
      y: Math.min(Math.max(y, this.y - 0.5), this.y + 0.5),
    };
  }

  public hurt(damage: number, path: DamagePath, fate: ZombieFate = 'beaten'): void {
    this.body.absorb(damage, path);
    const { armour, armourHealth, isDead } = this.body;
    if (isDead) this.kill(fate);
    else if (armour !== null && armourHealth === 0) this.lose(armour);
  }

  /** A blast kills whatever the armour, unless the body alone can take it. */
  public blast(): void {
    if (this.body.health < BLAST_DAMAGE) this.kill('blasted');
    else this.hurt(BLAST_DAMAGE, 'through', 'blasted');
  }

  public lose(item: ItemName): void {
    this.body.drop(item);
    this.game.announce({ kind: 'item-lost', item, ...this.mention() });
    for (const behaviour of this.type.behaviours) behaviour.onItemLost(this, item);
  }

  public kill(fate: ZombieFate): void {
    if (this.isDestroyed) return;
    this.destroy();
    if (!this.isHypnotised) this.game.kills++;
    this.game.announce({ kind: 'zombie-killed', fate, ...this.mention() });
  }

  public leave(): void {
    this.destroy();
    this.game.announce({ kind: 'zombie-left', ...this.mention() });
  }

  public mention(): ZombieMention {
    return { id: this.id, zombie: this.type.name, row: this.row, x: this.x };
  }

  protected onDestroy(): void {
    this.game.horde.remove(this);
  }
}
