import { Observable } from '../../../patterns/observer/Observable.js';
import type { MinionName } from '../names.js';
import { traitsOf } from '../traits/catalogue.js';
import type { FieldEvent } from './FieldEvent.js';
import { Minion } from './Minion.js';

/**
 * The minions of one player, from left to right. There is no limit on their number.
 *
 * @pattern Observer ConcreteSubject
 * Announces each arrival and each departure, and knows nothing of auras.
 */
export class Field extends Observable<FieldEvent> {
  /** @composition */
  protected row: Minion[] = [];

  public get minions(): readonly Minion[] {
    return this.row;
  }

  public at(slot: number): Minion | null {
    return this.row[slot] ?? null;
  }

  public hasTaunt(): boolean {
    return this.row.some((minion) => minion.mustBeAttackedFirst());
  }

  public summon(name: MinionName): void {
    this.place(this.createMinion(name), this.row.length);
  }

  /** A new minion takes the place of another. Nothing carries over, and it is no death. */
  public replace(minion: Minion, name: MinionName): void {
    this.place(this.createMinion(name), this.row.indexOf(minion));
  }

  public damageAll(damage: number): void {
    for (const minion of this.row) minion.takeDamage(damage);
  }

  /** Returns their names. */
  public removeDead(): MinionName[] {
    const dead = this.row.filter((minion) => minion.isDead());
    if (dead.length === 0) return [];
    this.row = this.row.filter((minion) => !minion.isDead());
    this.notify({ kind: 'minions-left', minions: this.row });
    return dead.map((minion) => minion.name);
  }

  protected createMinion(name: MinionName): Minion {
    return new Minion(name, traitsOf(name));
  }

  private place(minion: Minion, slot: number): void {
    this.row[slot] = minion;
    this.notify({ kind: 'minion-arrived', minions: this.row });
    minion.arrive();
  }
}
