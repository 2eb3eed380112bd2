import type { Reach } from '../activities.js';
import { Group } from '../engine/Group.js';
import { HOUSE_X, MAX_ROWS } from '../figures.js';
import { isWithin, type Point } from '../geometry.js';
import type { Zombie } from './Zombie.js';

/** The zombies, filed by side and by row, so that a pea looks only at those that it could hit. */
export class Horde {
  private readonly everyone = new Group<Zombie>();
  private readonly converts = new Group<Zombie>();
  private readonly rows = Array.from({ length: MAX_ROWS }, () => new Group<Zombie>());

  public get all(): readonly Zombie[] {
    return this.everyone.members;
  }

  public get hypnotised(): readonly Zombie[] {
    return this.converts.members;
  }

  public get hostile(): Zombie[] {
    return this.all.filter((zombie) => !zombie.isHypnotised);
  }

  public get isBeaten(): boolean {
    return this.all.length === this.hypnotised.length;
  }

  /** The zombie that has reached the house, if any. */
  public get intruder(): Zombie | undefined {
    return this.all.find((zombie) => zombie.x <= HOUSE_X && !zombie.isHypnotised);
  }

  public withId(id: number | null): Zombie | undefined {
    return this.everyone.withId(id);
  }

  public hostileIn(row: number): readonly Zombie[] {
    return this.rows[row]?.members ?? [];
  }

  /** The hostile zombies that an attack can touch on a stretch of a row. */
  public between(row: number, fromX: number, toX: number, reach: Reach): Zombie[] {
    return this.hostileIn(row).filter(
      (zombie) => zombie.x >= fromX && zombie.x <= toX && zombie.isExposedTo(reach),
    );
  }

  /** The leftmost of them. */
  public first(row: number, fromX: number, toX: number, reach: Reach): Zombie | undefined {
    let first: Zombie | undefined;
    for (const zombie of this.hostileIn(row)) {
      if (zombie.x < fromX || zombie.x > (first?.x ?? toX)) continue;
      if (zombie.x !== first?.x && zombie.isExposedTo(reach)) first = zombie;
    }
    return first;
  }

  /** The hostile zombies that a circle touches, no more than so many rows from its centre. */
  public around(centre: Point, radius: number, rows: number, reach: Reach): Zombie[] {
    return this.all.filter(
      (zombie) =>
        Math.abs(zombie.row - Math.floor(centre.y)) <= rows &&
        !zombie.isHypnotised &&
        isWithin(radius, centre, zombie.nearestPointTo(centre)) &&
        zombie.isExposedTo(reach),
    );
  }

  public add(zombie: Zombie): void {
    this.everyone.add(zombie);
    (zombie.isHypnotised ? this.converts : this.rows[zombie.row])?.add(zombie);
  }

  public remove(zombie: Zombie): void {
    this.everyone.remove(zombie);
    (zombie.isHypnotised ? this.converts : this.rows[zombie.row])?.remove(zombie);
  }

  public moveToRow(zombie: Zombie, row: number): void {
    this.remove(zombie);
    zombie.row = row;
    this.add(zombie);
  }

  /** The zombie turns round, and fights for the garden. */
  public convert(zombie: Zombie): void {
    this.remove(zombie);
    zombie.isHypnotised = true;
    zombie.facesHouse = false;
    this.add(zombie);
  }
}
