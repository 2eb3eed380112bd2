import type { FullPlant } from '../../garden/FullPlant.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import type { Taste } from '../../garden/Taste.js';

/** The zombie that bites it changes sides, and forgets its trick. */
export class Hypnotist implements Taste {
  public onBitten(plant: FullPlant, biter: FullZombie): void {
    plant.lose('used-up');
    biter.changeSides();
    if (biter.body.tool !== null) biter.lose(biter.body.tool);
    plant.game.announce({ kind: 'zombie-hypnotised', ...biter.mention() });
  }
}
