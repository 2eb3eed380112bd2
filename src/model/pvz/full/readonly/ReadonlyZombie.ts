import type { ReadonlyAction } from './ReadonlyAction.js';
import type { ReadonlyAilments } from './ReadonlyAilments.js';
import type { ReadonlyBody } from './ReadonlyBody.js';
import type { ReadonlyZombieType } from './ReadonlyZombieType.js';

export interface ReadonlyZombie {
  readonly id: number;
  readonly type: ReadonlyZombieType;
  readonly row: number;

  /** Its middle. `y` glides when it changes rows. */
  readonly x: number;
  readonly y: number;
  readonly facesHouse: boolean;
  readonly isHypnotised: boolean;
  readonly isInWater: boolean;
  readonly body: ReadonlyBody;
  readonly action: ReadonlyAction;
  readonly ailments: ReadonlyAilments;
}
