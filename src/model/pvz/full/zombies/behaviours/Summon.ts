import { COLUMNS, seconds } from '../../../figures.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

/** Ahead, behind, above and below. */
const PLACES = [
  { dx: -1, rows: 0 },
  { dx: 1, rows: 0 },
  { dx: 0, rows: -1 },
  { dx: 0, rows: 1 },
] as const;
const ENTRANCE = seconds(1.5);
const ROLL_CALL = seconds(8);

/** Stands for a dancer whose place is off the lawn, or in the water. */
const NOBODY = -1;

/** Once on the lawn, calls up four Backup Dancers, and then replaces at intervals those that are lost. */
export class Summon extends ZombieBehaviour {
  public act(zombie: FullZombie): boolean {
    if (zombie.isHypnotised || zombie.x > COLUMNS - 0.5) return false;
    if (zombie.countTick() > 0) return false;

    zombie.countdown = ROLL_CALL;
    const before = zombie.escort;
    zombie.escort = PLACES.map(({ dx, rows }, index) => {
      const dancer = zombie.game.horde.withId(before[index] ?? NOBODY);
      return dancer?.id ?? this.callUp(zombie, zombie.row + rows, zombie.x + dx);
    });
    if (zombie.escort.every((id) => id === NOBODY || before.includes(id))) return false;
    zombie.action.begin('summoning', ENTRANCE);
    return true;
  }

  private callUp({ game, wave }: FullZombie, row: number, x: number): number {
    const soil = game.lawn.terrain.rows[row];
    if (soil === undefined || soil === 'water' || x < 0) return NOBODY;
    return game.spawner.zombie('backup-dancer', row, x, { wave, ticks: ENTRANCE }).id;
  }
}
