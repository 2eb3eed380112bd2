import { BLAST_DAMAGE } from '../../figures.js';
import { Zombie } from '../../garden/Zombie.js';
import type { Point } from '../../geometry.js';
import type { Reach } from '../activities.js';
import { EXIT_X } from '../figures.js';
import type { ItemName } from '../items.js';
import type { ZombieFate, ZombieMention } from '../PvzEvent.js';
import type { ReadonlyZombie } from '../readonly/ReadonlyZombie.js';
import type { ZombieSnapshot } from '../Snapshot.js';
import { Action } from './Action.js';
import { Ailments } from './Ailments.js';
import { type DamagePath, FullBody } from './FullBody.js';
import type { FullGameManager } from './FullGameManager.js';
import type { Arrival } from './FullSpawner.js';
import type { FullZombieType } from './FullZombieType.js';
import type { Plot } from './Plot.js';

/** How far a zombie that has changed rows glides towards the new one, at each tick. */
const GLIDE = 0.02;

/** A zombie with tricks: it gives each tick to the first of its type's behaviours that wants it. */
export class FullZombie extends Zombie implements ReadonlyZombie {
  public override readonly body: FullBody = new FullBody(this.type);
  public override readonly ailments: Ailments = new Ailments(this.type.isColdProof, this.game);
  /** @composition */
  public readonly action: Action = new Action(this.game);
  public facesHouse = true;
  public isHypnotised = false;
  /** What its trick counts down: ticks for a music box or a Yeti, balls for a Catapult. */
  public countdown = 0;
  /** The ids of the zombies that it has summoned. */
  public escort: readonly number[] = [];

  public constructor(
    id: number,
    public override readonly type: FullZombieType,
    place: Point,
    pace: number,
    public override readonly game: FullGameManager,
  ) {
    super(id, type, place, pace, game);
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

  /** Takes the health and the gear of a type, which is not its own if it swims. */
  public arriveAs(type: FullZombieType, { wave, hasNoArmour, entrance, ticks }: Arrival): void {
    const { health, armour, armourHealth, tool } = type;
    this.waveNumber = wave ?? this.waveNumber;
    this.body.restore({ health, armour: hasNoArmour ? null : armour, armourHealth, tool });
    this.action.begin(entrance ?? type.entrance, ticks);
  }

  public override start(): void {
    for (const behaviour of this.type.behaviours) behaviour.start(this);
  }

  public override update(): void {
    const gap = this.row + 0.5 - this.y;
    if (gap !== 0)
      this.moveTo(this.x, Math.abs(gap) <= GLIDE ? this.row + 0.5 : this.y + GLIDE * Math.sign(gap));

    const { tempo } = this.ailments;
    if (tempo === 0) return;
    if (this.action.isBusy) this.moveBy(this.action.spend(tempo));
    else for (const behaviour of this.type.behaviours) if (behaviour.act(this)) return;
  }

  public override moveBy(distance: number): void {
    super.moveBy(distance);
    if (distance > 0 && this.x > EXIT_X) this.leave();
  }

  public moveToRow(row: number): void {
    this.game.horde.remove(this);
    this.lane = row;
    this.game.horde.add(this);
  }

  /** It turns round, and fights for the garden. */
  public changeSides(): void {
    this.game.horde.remove(this);
    this.isHypnotised = true;
    this.facesHouse = false;
    this.game.horde.add(this);
  }

  /** Takes a tick off its countdown, and returns what is left. */
  public countTick(): number {
    this.countdown = Math.max(0, this.countdown - 1);
    return this.countdown;
  }

  public isExposedTo(reach: Reach): boolean {
    return this.isInSight && reach.includes(this.action.posture);
  }

  public override hurt(damage: number, path: DamagePath = 'through', fate: ZombieFate = 'beaten'): void {
    this.body.absorb(damage, path);
    this.suffer(fate);
  }

  /** Some bodies can take a blast. */
  public override blast(): void {
    if (this.body.health < BLAST_DAMAGE) super.blast();
    else this.hurt(BLAST_DAMAGE, 'through', 'blasted');
  }

  public override lose(item: ItemName): void {
    super.lose(item);
    for (const behaviour of this.type.behaviours) behaviour.onItemLost(this, item);
  }

  public override kill(fate: ZombieFate): void {
    if (!this.isDestroyed && !this.isHypnotised) this.game.kills++;
    super.kill(fate);
  }

  public leave(): void {
    this.destroy();
    this.game.announce({ kind: 'zombie-left', ...this.mention() });
  }

  public override mention(): ZombieMention {
    return { ...super.mention(), zombie: this.type.name };
  }

  public override save(): ZombieSnapshot {
    const { id, row, x, y, pace, facesHouse, isHypnotised, wave, countdown, escort } = this;
    const parts = { ...this.body.save(), ...this.action.save(), ...this.ailments.save() };
    return {
      id,
      name: this.type.name,
      row,
      x,
      y,
      pace,
      facesHouse,
      isHypnotised,
      wave,
      countdown,
      escort,
      ...parts,
    };
  }

  public override restore(saved: ZombieSnapshot): this {
    this.moveTo(saved.x, saved.y);
    this.facesHouse = saved.facesHouse;
    this.isHypnotised = saved.isHypnotised;
    this.countdown = saved.countdown;
    this.escort = saved.escort;
    this.action.restore(saved);
    return super.restore(saved);
  }
}
