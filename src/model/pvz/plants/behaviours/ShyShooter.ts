import { PLUNGING_REACH } from '../../activities.js';
import { seconds } from '../../figures.js';
import type { Plant } from '../../garden/Plant.js';
import { Shooter } from './Shooter.js';

const FRIGHT_RADIUS = 1.5;

/** A shooter that hides while a zombie is near, in its own row or in the next. */
export class ShyShooter extends Shooter {
  public override act(plant: Plant): void {
    const isFrightened = plant.game.horde.around(plant, FRIGHT_RADIUS, 1, PLUNGING_REACH).length > 0;
    if (isFrightened) plant.remain('hiding', seconds(0.5));
    else super.act(plant);
  }
}
