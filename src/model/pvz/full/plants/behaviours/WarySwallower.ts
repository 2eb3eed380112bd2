import { BITE_TICKS, Swallower } from '../../../plants/Swallower.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import type { FullZombie } from '../../garden/FullZombie.js';

const BITE_DAMAGE = 40;

/** It only bites a zombie that is too big to swallow. */
export class WarySwallower extends Swallower {
  protected override lunge(plant: FullPlant, prey: FullZombie): void {
    plant.aimAt(prey);
    super.lunge(plant, prey);
  }

  protected override swallow(plant: FullPlant, prey: FullZombie): void {
    if (!prey.type.isTooBigToSwallow) {
      super.swallow(plant, prey);
      return;
    }
    prey.hurt(BITE_DAMAGE, 'front');
    plant.begin('idle', BITE_TICKS);
  }
}
