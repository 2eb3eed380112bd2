import { seconds } from '../../../figures.js';
import { PlantBehaviour } from '../../../garden/PlantBehaviour.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import type { Effect } from '../effects.js';

/** Has its effect a few seconds after it is planted, and is used up. One that is `working` can be eaten first. */
export class SingleUse extends PlantBehaviour {
  public constructor(
    private readonly delay: number,
    private readonly effect: Effect,
    private readonly activity: 'fusing' | 'working' = 'fusing',
  ) {
    super();
  }

  public override start(plant: FullPlant): void {
    plant.begin(this.activity, seconds(this.delay));
  }

  public override act(plant: FullPlant): void {
    plant.useUp();
    this.effect(plant);
  }
}
