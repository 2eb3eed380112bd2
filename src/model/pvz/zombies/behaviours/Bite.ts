import type { Zombie } from '../../garden/Zombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

/** So much damage every so many ticks: 100 a second. */
const MOUTHFUL = { damage: 4, period: 4 } as const;
const ARM_LENGTH = 0.5;

/**
 * Eats the plant on its tile, or a zombie of the other side. It remembers no meal and looks again at each tick,
 * so it walks on as soon as the plant is gone, whoever took it.
 */
export class Bite extends ZombieBehaviour {
  public act(zombie: Zombie): boolean {
    if (zombie.action.activity === 'disgusted') this.changeRow(zombie);
    const { plot, game, ailments } = zombie;
    const foe = this.foeOf(zombie);
    const plant = plot?.hasLadder ? undefined : plot?.outermost;
    if (foe === undefined && plant === undefined) return false;

    zombie.action.remain('eating');
    if (game.now % (MOUTHFUL.period / ailments.tempo) !== 0) return true;
    if (foe) foe.hurt(MOUTHFUL.damage, 'front');
    else plant?.sufferBite(zombie, MOUTHFUL.damage);
    return true;
  }

  private foeOf(zombie: Zombie): Zombie | undefined {
    const { horde } = zombie.game;
    const others = zombie.isHypnotised ? horde.hostileIn(zombie.row) : horde.hypnotised;
    return others.find(({ row, x, action }) => {
      const distance = (x - zombie.x) * zombie.heading;
      return row === zombie.row && distance >= 0 && distance <= ARM_LENGTH && action.posture === 'standing';
    });
  }

  /** After Garlic: to a neighbouring row of the same soil. */
  private changeRow(zombie: Zombie): void {
    const { lawn, horde, dice } = zombie.game;
    const { rows } = lawn.terrain;
    const ways = [zombie.row - 1, zombie.row + 1].filter((row) => rows[row] === rows[zombie.row]);
    if (ways.length > 0) horde.moveToRow(zombie, dice.pick(ways));
  }
}

export const BITE: Bite = new Bite();
