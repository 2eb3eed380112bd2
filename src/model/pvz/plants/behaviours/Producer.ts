import { seconds } from '../../figures.js';
import type { Plant } from '../../garden/Plant.js';
import { PlantBehaviour } from '../../garden/PlantBehaviour.js';
import type { PickupName } from '../../names.js';

const FALL = seconds(0.4);

/** Drops a sun or a coin at regular times. */
export class Producer extends PlantBehaviour {
  public constructor(
    private readonly pickup: PickupName,
    private readonly value: number,
    private readonly valueWhileYoung: number = value,
  ) {
    super();
  }

  public override start(plant: Plant): void {
    plant.begin('working', plant.game.dice.ticks(3, 12.5));
  }

  public override act(plant: Plant): void {
    const { spawner, dice } = plant.game;
    const place = { x: plant.x + dice.decimal(-0.3, 0.3), y: plant.y - 0.2 };
    spawner.pickup(this.pickup, plant.isYoung ? this.valueWhileYoung : this.value, place, FALL);
    plant.begin('working', dice.ticks(23.5, 25));
  }
}
