import type { ReadonlyPlant } from '../../readonly/ReadonlyPlant.js';
import type { ReadonlyZombie } from '../../readonly/ReadonlyZombie.js';
import { FIREPOWER, paceOf, PRODUCERS, TRAPS, WALLS } from './estimates.js';

/** A zombie eats so much a second, and a shooter fires for so many seconds while it is eaten. */
const EATING_SPEED = 100;
const LAST_STAND = 2;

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

  public get producers(): number {
    return this.plants.filter(({ type }) => PRODUCERS.includes(type.name)).length;
  }

  public get wall(): ReadonlyPlant | undefined {
    return this.plants.find(({ type }) => WALLS.includes(type.name));
  }

  /** The shooters' damage is shared among the zombies in turn, and each trap accounts for one that is left. */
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
    return this.plants.reduce((sum, { type, column }) => {
      const gun = FIREPOWER[type.name];
      if (gun === undefined || column > zombie.x) return sum;
      const tiles = Math.max(0, Math.min(gun.range, zombie.x - column) - 1);
      return sum + gun.damage * (tiles * paceOf(zombie) + this.secondsAtWall(zombie, column) + LAST_STAND);
    }, 0);
  }

  private secondsAtWall({ x, action, body }: ReadonlyZombie, shooterColumn: number): number {
    const { wall } = this;
    if (wall === undefined || wall.column > x || wall.column < shooterColumn) return 0;
    const hasWayPast = action.activity === 'driving' || body.tool !== null;
    return hasWayPast ? 0 : wall.health / EATING_SPEED / this.zombies.length;
  }
}
