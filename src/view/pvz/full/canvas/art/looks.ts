import type { PlantActivity, ZombieActivity } from '../../../../../model/pvz/full/activities.js';
import type { ArmourName, ToolName } from '../../../../../model/pvz/full/items.js';
import type { Figure } from '../engine/Figure.js';

/** Whole, damaged, or nearly gone. */
export type Wear = 0 | 1 | 2;

/** All that the drawing of a plant depends on. */
export type PlantLook = Readonly<{ activity: PlantActivity; wear: Wear }>;

export type Gait = 'walk' | 'run' | 'eat' | 'dance' | 'stand' | 'reach' | 'strike';

/** All that the drawing of a zombie depends on. */
export type ZombieLook = Readonly<{
  gait: Gait;
  armour: ArmourName | null;
  armourWear: Wear;
  tool: ToolName | null;
  isMaimed: boolean;
}>;

export type PlantDrawing = (look: PlantLook) => Figure;
export type ZombieDrawing = (look: ZombieLook) => Figure;

export function wearOf(shareLeft: number): Wear {
  if (shareLeft > 2 / 3) return 0;
  return shareLeft > 1 / 3 ? 1 : 2;
}

/** Many activities share a gait, and so share their textures. */
// prettier-ignore
export const GAITS: Readonly<Record<ZombieActivity, Gait>> = {
  walking: 'walk', climbing: 'walk', diving: 'walk',
  running: 'run', tunnelling: 'run',
  eating: 'eat',
  dancing: 'dance', summoning: 'dance', disgusted: 'dance', opening: 'dance',
  bouncing: 'stand', riding: 'stand', sliding: 'stand', driving: 'stand', flying: 'stand', dazed: 'stand',
  recovering: 'stand', leaning: 'stand', hanging: 'stand',
  vaulting: 'reach', thrown: 'reach', rising: 'reach', dropping: 'reach', leaving: 'reach', drowning: 'reach',
  smashing: 'strike', throwing: 'strike', lobbing: 'strike',
};
