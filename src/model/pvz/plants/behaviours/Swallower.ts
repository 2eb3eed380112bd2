import { LEVEL_REACH } from '../../activities.js';
import { seconds } from '../../figures.js';
import type { Plant } from '../../garden/Plant.js';
import { PlantBehaviour } from '../../garden/PlantBehaviour.js';
import { LOOK_PERIOD } from './Trap.js';

const BITE = { ticks: seconds(0.7), damage: 40 } as const;
const CHEWING = seconds(40);

/** Swallows one zombie whole, on its own tile or the next, then chews for a long time. */
export class Swallower extends PlantBehaviour {
  public override act(plant: Plant): void {
    const prey = plant.game.horde.first(plant.row, plant.column, plant.column + 2, LEVEL_REACH);
    if (prey === undefined) {
      plant.remain('idle', LOOK_PERIOD);
    } else if (plant.activity !== 'biting') {
      plant.aimAt(prey);
      plant.begin('biting', BITE.ticks);
    } else if (prey.type.isTooBigToSwallow) {
      prey.hurt(BITE.damage, 'front');
      plant.begin('idle', BITE.ticks);
    } else {
      prey.kill('swallowed');
      plant.begin('chewing', CHEWING);
    }
  }
}
