import { seconds } from '../figures.js';
import type { Plant } from '../garden/Plant.js';
import { PlantBehaviour } from '../garden/PlantBehaviour.js';
import type { Point } from '../geometry.js';

const SUN_VALUE = 25;
const FALL = seconds(0.4);

/**
 * @pattern Strategy ConcreteStrategy
 * Drops a sun at regular times.
 */
export class Producer extends PlantBehaviour {
  public override start(plant: Plant): void {
    plant.begin('working', plant.game.dice.ticks(3, 12.5));
  }

  public override act(plant: Plant): void {
    const { dice } = plant.game;
    this.drop(plant, { x: plant.x + dice.decimal(-0.3, 0.3), y: plant.y - 0.2 }, FALL);
    plant.begin('working', dice.ticks(23.5, 25));
  }

  protected drop(plant: Plant, place: Point, fallTicks: number): void {
    plant.game.spawner.sun(SUN_VALUE, place, fallTicks);
  }
}
