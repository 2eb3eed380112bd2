import type { ItemName } from '../items.js';
import type { FullZombie } from './FullZombie.js';

/**
 * One thing that a zombie can do, such as bite, vault or walk. A behaviour keeps no state: all of that is in the
 * zombie, so one behaviour serves every zombie, and a snapshot misses nothing.
 */
export abstract class ZombieBehaviour {
  public start(_zombie: FullZombie): void {
    // Most behaviours need no preparation.
  }

  /** True if it took the zombie's tick; false leaves that to the next behaviour of the list. */
  public abstract act(zombie: FullZombie): boolean;

  public onItemLost(_zombie: FullZombie, _item: ItemName): void {
    // Most behaviours depend on no item.
  }
}
