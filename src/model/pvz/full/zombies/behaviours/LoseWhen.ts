import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';
import type { ItemName } from '../../items.js';

/** Gives up an item where it is of no more use: a sled past the ice, a pogo stick against a Tall-nut. */
export class LoseWhen extends ZombieBehaviour {
  public constructor(
    private readonly item: ItemName,
    private readonly isUseless: (zombie: FullZombie) => boolean,
  ) {
    super();
  }

  public act(zombie: FullZombie): boolean {
    if (!this.isUseless(zombie)) return false;
    zombie.lose(this.item);
    return true;
  }
}
