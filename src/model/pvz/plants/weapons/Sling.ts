import { PLUNGING_REACH } from '../../activities.js';
import { seconds, SIGHT_X } from '../../figures.js';
import type { Plant } from '../../garden/Plant.js';
import type { ShotName } from '../../names.js';
import type { Weapon } from './Weapon.js';

const FLIGHT = seconds(1.2);

/** Lobs at the nearest zombie ahead, over the slope and over shields. Each shot is drawn from its `basket`. */
export class Sling implements Weapon {
  public constructor(private readonly basket: readonly ShotName[]) {}

  public fire({ game, row, column, x, y }: Plant): boolean {
    const target = game.horde.first(row, column, SIGHT_X, PLUNGING_REACH);
    if (target === undefined) return false;
    const course = { x, y, dx: (target.x - x) / FLIGHT, dy: 0, since: game.now, endsAt: game.now + FLIGHT };
    game.spawner.shot({ name: game.dice.pick(this.basket), ...course, target: target.id });
    return true;
  }
}
