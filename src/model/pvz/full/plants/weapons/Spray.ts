import { LEVEL_REACH } from '../../activities.js';
import type { DamagePath } from '../../garden/FullBody.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import type { Weapon } from './Weapon.js';

const DAMAGE = 20;

/** Hurts at once every zombie on the plant's tile and on so many tiles ahead: fumes, or spikes underfoot. */
export class Spray implements Weapon {
  public constructor(
    private readonly tilesAhead: number,
    private readonly path: DamagePath,
    /** Spikes also prick the heels of a zombie that has just left their tile, as one has that eats on the next. */
    private readonly tilesBehind = 0,
  ) {}

  public fire({ game, row, column }: FullPlant): boolean {
    const fromX = column - this.tilesBehind;
    const toX = column + 1 + this.tilesAhead;
    const victims = game.horde.between(row, fromX, toX, LEVEL_REACH);
    for (const victim of victims) victim.hurt(DAMAGE, this.path);
    return victims.length > 0;
  }
}
