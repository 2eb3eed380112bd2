import { MOUTHFUL } from '../../../garden/Zombie.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';
import { Sidestep } from './Sidestep.js';

const ARM_LENGTH = 0.5;

/**
 * Eats the plant on its tile, or a zombie of the other side. It remembers no meal and looks again at each tick,
 * so it walks on as soon as the plant is gone, whoever took it.
 */
export class Bite extends ZombieBehaviour {
  public act(zombie: FullZombie): boolean {
    const { plot } = zombie;
    const foe = this.foeOf(zombie);
    const plant = plot?.hasLadder ? undefined : plot?.outermost;
    if (foe === undefined && plant === undefined) return false;

    zombie.action.remain('eating');
    if (!zombie.isBiteDue) return true;
    if (foe) foe.hurt(MOUTHFUL.damage, 'front');
    else plant?.sufferBite(zombie, MOUTHFUL.damage);
    return true;
  }

  private foeOf(zombie: FullZombie): FullZombie | undefined {
    const { horde } = zombie.game;
    const others = zombie.isHypnotised ? horde.inRow(zombie.row) : horde.hypnotised;
    return others.find(({ row, x, action }) => {
      const distance = (x - zombie.x) * zombie.heading;
      return row === zombie.row && distance >= 0 && distance <= ARM_LENGTH && action.posture === 'standing';
    });
  }
}

/** What every zombie with a mouth does: it turns away from Garlic, and bites all else. */
export const EAT: readonly ZombieBehaviour[] = [new Sidestep(), new Bite()];
