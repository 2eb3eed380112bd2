import { seconds } from '../../../figures.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';
import { isWithin } from '../../../geometry.js';

const TUNE = { min: 13, max: 22, shortOneTimeIn: 20 } as const;
const OPENING = seconds(1.1);

/** From the zombie to the edge of a plant, which is a third of a tile from its middle. */
const RADIUS = 1.1 + 1 / 3;

/** Plays its tune, opens its box, and blows up with all the plants around. */
export class Explode extends ZombieBehaviour {
  public override start(zombie: FullZombie): void {
    const { dice } = zombie.game;
    const tune = dice.ticks(TUNE.min, TUNE.max);
    zombie.countdown = dice.between(1, TUNE.shortOneTimeIn) === 1 ? Math.round(tune / 3) : tune;
  }

  public act(zombie: FullZombie): boolean {
    if (zombie.countTick() > 0) return false;
    if (zombie.action.activity === 'opening') this.blowUp(zombie);
    else zombie.action.begin('opening', OPENING);
    return true;
  }

  private blowUp(zombie: FullZombie): void {
    zombie.destroy();
    zombie.game.announce({ kind: 'zombie-exploded', ...zombie.mention() });
    for (const plant of zombie.game.lawn.plants) if (isWithin(RADIUS, zombie, plant)) plant.fell('blown-up');
  }
}
