import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

/** Once it has got over a mouthful of Garlic, moves to a neighbouring row of the same soil, and carries on there. */
export class Sidestep extends ZombieBehaviour {
  public act(zombie: FullZombie): boolean {
    if (zombie.action.activity !== 'disgusted') return false;
    const { game } = zombie;
    const { rows } = game.lawn.terrain;
    const ways = [zombie.row - 1, zombie.row + 1].filter((row) => rows[row] === rows[zombie.row]);
    if (ways.length > 0) {
      const toRow = game.dice.pick(ways);
      game.announce({ kind: 'zombie-diverted', toRow, ...zombie.mention() });
      zombie.moveToRow(toRow);
    }
    return false;
  }
}
