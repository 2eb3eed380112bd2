import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';
import { Travel } from './Travel.js';

const RUN = new Travel('running', 2.1);

/** After a while, turns round and runs off the lawn. */
export class Flee extends ZombieBehaviour {
  public override start(zombie: FullZombie): void {
    zombie.countdown = zombie.game.dice.ticks(15, 20);
  }

  public act(zombie: FullZombie): boolean {
    if (zombie.countTick() > 0) return false;
    zombie.facesHouse = false;
    return RUN.act(zombie);
  }
}
