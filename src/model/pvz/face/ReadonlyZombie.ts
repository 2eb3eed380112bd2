import type { Posture, ZombieActivity } from '../activities.js';
import type { ArmourName, ToolName } from '../items.js';
import type { ZombieName } from '../names.js';

/** What the preview and the manual say of a kind of zombie. */
export interface ReadonlyZombieType {
  readonly name: ZombieName;
  readonly health: number;

  /** It dies when its health falls below this. */
  readonly diesBelow: number;

  /** What it arrives with. */
  readonly armour: ArmourName | null;
  readonly tool: ToolName | null;
}

export interface ReadonlyBody {
  readonly health: number;

  /** `null` once lost. */
  readonly armour: ArmourName | null;
  readonly tool: ToolName | null;

  /** What is left of each, from 1 down to 0. */
  readonly healthShare: number;
  readonly armourShare: number;

  /** The damage from the front that would kill it. */
  readonly toughness: number;
}

export interface ReadonlyAction {
  readonly activity: ZombieActivity;
  readonly since: number;
  readonly posture: Posture;

  /** From 0 to 1 through an activity that takes a set time, such as a vault. Otherwise 1. */
  readonly progress: number;
}

export interface ReadonlyAilments {
  readonly isChilled: boolean;
  readonly isFrozen: boolean;
  readonly isButtered: boolean;
}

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
