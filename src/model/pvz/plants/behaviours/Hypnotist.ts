import type { Plant } from '../../garden/Plant.js';
import { PlantBehaviour } from '../../garden/PlantBehaviour.js';
import type { Zombie } from '../../garden/Zombie.js';

/** The zombie that bites it changes sides, and forgets its trick. */
export class Hypnotist extends PlantBehaviour {
  public override onBitten(plant: Plant, biter: Zombie): void {
    plant.lose('used-up');
    plant.game.horde.convert(biter);
    if (biter.body.tool !== null) biter.lose(biter.body.tool);
    plant.game.announce({ kind: 'zombie-hypnotised', ...biter.mention() });
  }
}
