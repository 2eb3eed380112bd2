import { Group } from '../engine/Group.js';
import { HOUSE_X } from '../figures.js';
import type { Point } from '../geometry.js';
import type { Zombie } from './Zombie.js';

/** The zombies, filed by row, so that a pea looks only at those that it could hit. */
export class Horde<Z extends Zombie> {
  private readonly group: Group<Z> = new Group();
  private readonly rows: readonly Group<Z>[];

  public constructor(rows: number) {
    this.rows = Array.from({ length: rows }, () => new Group<Z>());
  }

  public get attackers(): readonly Z[] {
    return this.group.members;
  }

  /** The zombie that has reached the house, if any. */
  public get intruder(): Z | undefined {
    return this.attackers.find((zombie) => zombie.x <= HOUSE_X);
  }

  public inRow(row: number): readonly Z[] {
    return this.rows[row]?.members ?? [];
  }

  /** The zombies in sight on a stretch of a row. */
  public between(row: number, fromX: number, toX: number): Z[] {
    return this.inRow(row).filter((zombie) => zombie.x >= fromX && zombie.x <= toX && zombie.isInSight);
  }

  /** The leftmost of them. */
  public first(row: number, fromX: number, toX: number): Z | undefined {
    return this.leftmostOf(this.between(row, fromX, toX));
  }

  /** The zombies in sight that a circle touches, no more than so many rows from its centre. */
  public around(centre: Point, radius: number, rows: number): Z[] {
    return this.attackers.filter(
      (zombie) =>
        Math.abs(zombie.row - Math.floor(centre.y)) <= rows &&
        zombie.isInSight &&
        zombie.touches(centre, radius),
    );
  }

  public add(zombie: Z): void {
    this.group.add(zombie);
    this.rows[zombie.row]?.add(zombie);
  }

  public remove(zombie: Z): void {
    this.group.remove(zombie);
    this.rows[zombie.row]?.remove(zombie);
  }

  protected leftmostOf(zombies: readonly Z[]): Z | undefined {
    let leftmost: Z | undefined;
    for (const zombie of zombies) if (leftmost === undefined || zombie.x < leftmost.x) leftmost = zombie;
    return leftmost;
  }
}
