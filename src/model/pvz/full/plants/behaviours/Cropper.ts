import type { Point } from '../../../geometry.js';
import { Producer } from '../../../plants/Producer.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import type { PickupName } from '../../names.js';

/** A producer of coins, or of small suns while it is young. */
export class Cropper extends Producer {
  public constructor(
    private readonly pickup: PickupName,
    private readonly value: number,
    private readonly valueWhileYoung: number = value,
  ) {
    super();
  }

  protected override drop(plant: FullPlant, place: Point, fallTicks: number): void {
    plant.game.spawner.pickup(
      this.pickup,
      plant.isYoung ? this.valueWhileYoung : this.value,
      place,
      fallTicks,
    );
  }
}
