import { PLUNGING_REACH } from '../../activities.js';
import { SIGHT_X } from '../../../figures.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import type { ShotName } from '../../names.js';
import type { Weapon } from './Weapon.js';

/** Lobs at the nearest zombie ahead, over the slope and over shields. Each shot is drawn from its `basket`. */
export class Sling implements Weapon {
  public constructor(private readonly basket: readonly ShotName[]) {}

  public fire({ game, row, column, x, y }: FullPlant): boolean {
    const target = game.horde.first(row, column, SIGHT_X, PLUNGING_REACH);
    if (target === undefined) return false;
    game.spawner.lob(game.dice.pick(this.basket), { x, y }, target.x, target.id);
    return true;
  }
}
