import { seconds } from '../../../figures.js';
import { PLUNGING_REACH } from '../../activities.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import { ArmedShooter } from './ArmedShooter.js';

const FRIGHT_RADIUS = 1.5;

/** A shooter that hides while a zombie is near, in its own row or in the next. */
export class ShyShooter extends ArmedShooter {
  public override act(plant: FullPlant): void {
    const isFrightened = plant.game.horde.around(plant, FRIGHT_RADIUS, 1, PLUNGING_REACH).length > 0;
    if (isFrightened) plant.remain('hiding', seconds(0.5));
    else super.act(plant);
  }
}
