import { seconds } from '../figures.js';
import type { Plant } from '../garden/Plant.js';
import { PlantBehaviour } from '../garden/PlantBehaviour.js';

/** In seconds. */
export type Period = Readonly<{ min: number; max: number }>;

const USUAL_PERIOD: Period = { min: 1.36, max: 1.5 };

/**
 * @pattern Strategy ConcreteStrategy
 * Fires at a steady rhythm, whenever it has a target.
 */
export abstract class Shooter extends PlantBehaviour {
  public constructor(private readonly period: Period = USUAL_PERIOD) {
    super();
  }

  /** A random first delay keeps neighbours from firing in step. */
  public override start(plant: Plant): void {
    plant.begin('idle', plant.game.dice.between(1, seconds(this.period.max)));
  }

  public override act(plant: Plant): void {
    const ticks = plant.game.dice.ticks(this.period.min, this.period.max);
    if (this.fire(plant)) plant.begin('shooting', ticks);
    else plant.remain('idle', ticks);
  }

  /** Fires if it has a target, and says whether it did. */
  protected abstract fire(plant: Plant): boolean;
}
