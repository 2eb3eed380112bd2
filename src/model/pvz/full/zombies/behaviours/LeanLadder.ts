import { seconds } from '../../../figures.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

const DURATION = seconds(1);

/** Leans its ladder on the first wall that has none, for every zombie to climb. */
export class LeanLadder extends ZombieBehaviour {
  public act(zombie: FullZombie): boolean {
    const { plot, action } = zombie;
    if (plot?.plantThatIs('wall') === undefined || plot.hasLadder) return false;
    if (action.activity === 'leaning') {
      plot.hasLadder = true;
      zombie.lose('ladder');
    } else {
      action.begin('leaning', DURATION);
    }
    return true;
  }
}
