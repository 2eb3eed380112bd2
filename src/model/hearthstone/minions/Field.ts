import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import type { Seat } from '../../core/Seat.js';
import type { MinionName } from '../names.js';
import type { Refusal } from '../Refusal.js';
import type { Target } from '../Target.js';
import type { FieldEvent } from './FieldEvent.js';
import { Minion } from './Minion.js';
import type { MinionKit } from './MinionKit.js';

/**
 * The minions of one player, from left to right.
 *
 * @pattern Observer Client
 * Announces each change to its minions through a subject of its own, and knows nothing of auras.
 */
export class Field {
  /** @composition */
  private row: Minion[] = [];
  /** @composition */
  private readonly changes: Subject<FieldEvent>;

  public constructor(
    private readonly seat: Seat,
    private readonly kit: MinionKit,
  ) {
    this.changes = kit.machinery.createSubject();
  }

  public get minions(): readonly Minion[] {
    return this.row;
  }

  public watch(observer: Observer<FieldEvent>): void {
    this.changes.attach(observer);
  }

  /** Each minion, as a move names it. */
  public targets(): Target[] {
    return this.row.map((_, slot) => ({ seat: this.seat, slot }));
  }

  public isFull(): boolean {
    return this.row.length >= this.kit.rules.fieldLimit;
  }

  /** What keeps one more minion from arriving, if anything. */
  public refusalToSummon(): Refusal | null {
    return this.isFull() ? { kind: 'field-full', limit: this.kit.rules.fieldLimit } : null;
  }

  /** On a full field, nothing comes. */
  public summon(name: MinionName): void {
    if (this.isFull()) return;
    this.place(name, this.row.length);
  }

  /** A new minion takes the place of another. Nothing carries over, and it is no death. */
  public replace(minion: Minion, name: MinionName): void {
    this.place(name, this.row.indexOf(minion));
  }

  public bless(minion: Minion): void {
    minion.bless();
    this.changes.notify({ kind: 'minion-blessed', minions: this.row });
  }

  public damageAll(damage: number): void {
    for (const minion of this.row) minion.takeDamage(damage);
  }

  /** Returns their names. They leave together, once all the damage of an action is dealt. */
  public removeDead(): MinionName[] {
    const dead = this.row.filter((minion) => minion.isDead());
    if (dead.length === 0) return [];
    this.row = this.row.filter((minion) => !minion.isDead());
    this.changes.notify({ kind: 'minions-left', minions: this.row });
    return dead.map(({ name }) => name);
  }

  private place(name: MinionName, slot: number): void {
    const minion = new Minion(name, this.kit);
    this.row[slot] = minion;
    this.changes.notify({ kind: 'minion-arrived', minions: this.row });
    minion.arrive();
  }
}
