import { type Period, Shooter } from '../../../plants/Shooter.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import type { Weapon } from '../weapons/Weapon.js';

/** A shooter with any weapon. */
export class ArmedShooter extends Shooter {
  public constructor(
    private readonly weapon: Weapon,
    period?: Period,
  ) {
    super(period);
  }

  protected fire(plant: FullPlant): boolean {
    return this.weapon.fire(plant);
  }
}
