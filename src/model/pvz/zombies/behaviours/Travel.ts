import type { ZombieActivity } from '../../activities.js';
import { CHILLED_TEMPO, TICKS_PER_SECOND } from '../../figures.js';
import type { Zombie } from '../../garden/Zombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

/** Seconds a tile. */
export type Pace = number | ((zombie: Zombie) => number);

/** Cold slows these gaits to 40%, and any other to a half. */
const COLD_SENSITIVE: readonly ZombieActivity[] = ['bouncing', 'flying', 'riding', 'diving', 'driving'];

/** Moves along the row. It always takes the tick, so it comes last in a list. */
export class Travel extends ZombieBehaviour {
  private readonly chilledTempo: number;

  public constructor(
    private readonly gait: ZombieActivity,
    private readonly pace: Pace,
  ) {
    super();
    this.chilledTempo = COLD_SENSITIVE.includes(gait) ? 0.4 : CHILLED_TEMPO;
  }

  public act(zombie: Zombie): boolean {
    const { action, ailments, game } = zombie;
    const isOnFoot = this.gait === 'walking' || this.gait === 'running';
    action.remain(isOnFoot && zombie.plot?.hasLadder ? 'climbing' : this.gait);
    const pace = typeof this.pace === 'number' ? this.pace : this.pace(zombie);
    const tempo = (ailments.isChilled ? this.chilledTempo : 1) * (game.settings.zombieSpeed / 100);
    zombie.moveBy((zombie.heading * tempo) / (pace * TICKS_PER_SECOND));
    return true;
  }
}

/** At the zombie's own pace. */
export const WALK: Travel = new Travel('walking', ({ pace }) => pace);
