import { seconds } from '../../../figures.js';
import { PlantBehaviour } from '../../../garden/PlantBehaviour.js';
import { LOOK_PERIOD } from '../../../plants/Mine.js';
import { PLUNGING_REACH } from '../../activities.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import type { Effect } from '../effects.js';

/** `distance` is in tiles from the plant's middle, and `windUp` in seconds. */
export type TrapData = Readonly<{
  distance: number;
  /** What happens to the prey as soon as it is noticed. */
  seize?: (prey: FullZombie, ticks: number) => void;
  windUp: number;
  effect: Effect;
}>;

/** Takes aim at the first zombie that comes near, strikes a moment later, and is used up. */
export class Trap extends PlantBehaviour {
  public constructor(private readonly data: TrapData) {
    super();
  }

  public override act(plant: FullPlant): void {
    if (plant.activity === 'striking') this.strike(plant);
    else this.watch(plant);
  }

  private watch(plant: FullPlant): void {
    const { distance, seize, windUp } = this.data;
    const [prey] = plant.game.horde.between(
      plant.row,
      plant.x - distance,
      plant.x + distance,
      PLUNGING_REACH,
    );
    if (prey === undefined) {
      plant.remain('idle', LOOK_PERIOD);
      return;
    }
    plant.aimAt(prey);
    plant.begin('striking', seconds(windUp));
    seize?.(prey, seconds(windUp));
  }

  private strike(plant: FullPlant): void {
    const { target } = plant;
    if (target) plant.aimAt(target);
    plant.useUp();
    this.data.effect(plant);
  }
}
