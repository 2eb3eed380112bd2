import { CHILLED_TEMPO } from '../../../garden/Chill.js';
import type { ZombieActivity } from '../../activities.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

/** Seconds a tile. */
export type Pace = number | ((zombie: FullZombie) => number);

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

  public act(zombie: FullZombie): boolean {
    const { action, ailments } = zombie;
    const isOnFoot = this.gait === 'walking' || this.gait === 'running';
    action.remain(isOnFoot && zombie.plot?.hasLadder ? 'climbing' : this.gait);
    const pace = typeof this.pace === 'number' ? this.pace : this.pace(zombie);
    zombie.moveBy(zombie.heading * zombie.stride(pace, ailments.isChilled ? this.chilledTempo : 1));
    return true;
  }
}

/** At the zombie's own pace. */
export const WALK: Travel = new Travel('walking', ({ pace }) => pace);
