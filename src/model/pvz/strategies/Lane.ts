import type { ReadonlyPlant } from '../face/ReadonlyPlant.js';
import type { ReadonlyZombie } from '../face/ReadonlyZombie.js';
import { FIREPOWER, paceOf, PRODUCERS, TRAPS, WALLS } from './lore.js';

const EATING_SPEED = 100;

/** One row as the expert sizes it up: what grows there, who is coming, and who would get through. */
export class Lane {
  /** Damage a second. */
  public readonly firepower: number;

  /** The first zombie that would reach the shooters alive. */
  public readonly threat: ReadonlyZombie | undefined;

  public constructor(
    public readonly row: number,
    public readonly plants: readonly ReadonlyPlant[],
    /** From the house outwards. */
    public readonly zombies: readonly ReadonlyZombie[],
  ) {
    this.firepower = plants.reduce((sum, { type }) => sum + (FIREPOWER[type.name]?.damage ?? 0), 0);
    this.threat = this.firstToGetThrough();
  }

  public count(isWanted: (plant: ReadonlyPlant) => boolean): number {
    return this.plants.filter(isWanted).length;
  }

  public get producers(): number {
    return this.count(({ type }) => PRODUCERS.includes(type.name));
  }

  public get wall(): ReadonlyPlant | undefined {
    return this.plants.find(({ type }) => WALLS.includes(type.name));
  }

  private firstToGetThrough(): ReadonlyZombie | undefined {
    let traps = this.plants.filter(
      ({ type, activity }) => TRAPS.includes(type.name) || activity === 'fusing',
    );
    let needed = 0;
    for (const zombie of this.zombies) {
      if (needed + zombie.body.toughness <= this.damageBefore(zombie)) {
        needed += zombie.body.toughness;
        continue;
      }
      const trap = traps.findLast(({ x }) => x < zombie.x + 1);
      if (trap === undefined) return zombie;
      traps = traps.filter((other) => other !== trap);
    }
    return undefined;
  }

  /** What the shooters deal before this zombie eats them, one after the other. */
  private damageBefore(zombie: ReadonlyZombie): number {
    const { wall } = this;
    const isHeldUp =
      wall !== undefined &&
      wall.column <= zombie.x &&
      zombie.action.activity !== 'driving' &&
      zombie.body.tool === null;
    const delay = isHeldUp ? wall.health / EATING_SPEED / this.zombies.length : 0;
    return this.plants.reduce((sum, { type, column }) => {
      const gun = FIREPOWER[type.name];
      if (gun === undefined || column > zombie.x) return sum;
      const walk = Math.min(gun.range, zombie.x - column) - 1;
      return (
        sum +
        gun.damage * (Math.max(0, walk) * paceOf(zombie) + 2 + (isHeldUp && column < wall.column ? delay : 0))
      );
    }, 0);
  }
}
