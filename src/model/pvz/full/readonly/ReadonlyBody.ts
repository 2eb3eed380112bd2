import type { ArmourName, ToolName } from '../items.js';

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
