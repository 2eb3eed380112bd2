import { seconds } from '../../../figures.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

const BALLS = 20;
const RELOAD = seconds(3);

/** The middle of the eighth column. */
const FIRING_X = 7.5;

/** Stops, and lobs balls at the leftmost plant of its row, until it has none left or nothing to aim at. */
export class Bombard extends ZombieBehaviour {
  public override start(zombie: FullZombie): void {
    zombie.countdown = BALLS;
  }

  public act(zombie: FullZombie): boolean {
    const { game, row, x } = zombie;
    if (x > FIRING_X || zombie.countdown === 0) return false;
    const target = game.lawn.plotsIn(row).find((plot) => plot.outermost)?.outermost;
    if (target === undefined || target.x > x) return false;

    game.spawner.lob('basketball', zombie, target.x, null);
    zombie.countdown--;
    zombie.action.begin('lobbing', RELOAD);
    return true;
  }
}
