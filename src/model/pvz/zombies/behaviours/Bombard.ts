import { seconds } from '../../figures.js';
import type { Zombie } from '../../garden/Zombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

const BALLS = 20;
const RELOAD = seconds(3);
const FLIGHT = seconds(1.2);

/** The middle of the eighth column. */
const FIRING_X = 7.5;

/** Stops, and lobs balls at the leftmost plant of its row, until it has none left or nothing to aim at. */
export class Bombard extends ZombieBehaviour {
  public override start(zombie: Zombie): void {
    zombie.countdown = BALLS;
  }

  public act(zombie: Zombie): boolean {
    const { game, row, x, y } = zombie;
    if (x > FIRING_X || zombie.countdown === 0) return false;
    const target = game.lawn.plotsIn(row).find((plot) => plot.outermost)?.outermost;
    if (target === undefined || target.x > x) return false;

    const course = { x, y, dx: (target.x - x) / FLIGHT, dy: 0, since: game.now, endsAt: game.now + FLIGHT };
    game.spawner.shot({ name: 'basketball', ...course, target: null });
    zombie.countdown--;
    zombie.action.begin('lobbing', RELOAD);
    return true;
  }
}
