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
