import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

/** Leaves ice behind it, on which nothing grows and sleds slide. */
export class LayIce extends ZombieBehaviour {
  public act({ game, row, x }: FullZombie): boolean {
    game.lawn.iceIn(row).extendTo(x);
    return false;
  }
}
