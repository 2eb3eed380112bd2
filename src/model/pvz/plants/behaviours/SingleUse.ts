import { seconds } from '../../figures.js';
import type { Plant } from '../../garden/Plant.js';
import { PlantBehaviour } from '../../garden/PlantBehaviour.js';
import type { Effect } from '../effects.js';

/** Has its effects a few seconds after it is planted, and is used up. One that is `working` can be eaten first. */
export class SingleUse extends PlantBehaviour {
  public constructor(
    private readonly delay: number,
    private readonly effects: readonly Effect[],
    private readonly activity: 'fusing' | 'working' = 'fusing',
  ) {
    super();
  }

  public override start(plant: Plant): void {
    plant.begin(this.activity, seconds(this.delay));
  }

  public override act(plant: Plant): void {
    plant.announceTrigger();
    plant.lose('used-up');
    for (const effect of this.effects) effect(plant);
  }
}
