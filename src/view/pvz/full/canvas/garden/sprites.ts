import type { PlantName, ZombieName } from '../../../../../model/pvz/full/names.js';
import type { ReadonlyZombieType } from '../../../../../model/pvz/full/readonly/ReadonlyZombieType.js';
import type { PlantLook, ZombieLook } from '../art/looks.js';
import { PLANTS } from '../art/plants.js';
import { ZOMBIES } from '../art/zombies.js';
import { ANIMATED, type Sprite } from '../engine/Sprite.js';

const WITHERING = [undefined, '#6b4a2022', '#6b4a2055'] as const;

export const FRESH: PlantLook = { activity: 'idle', wear: 0 };
export const BARE: ZombieLook = { gait: 'stand', armour: null, armourWear: 0, tool: null, isMaimed: false };

export function plantSprite(name: PlantName, look: PlantLook = FRESH): Sprite {
  return {
    key: `${name} ${look.activity} ${look.wear}`,
    frames: ANIMATED,
    tint: look.activity === 'sleeping' ? '#30365055' : WITHERING[look.wear],
    figure: () => PLANTS[name](look),
  };
}

export function zombieSprite(name: ZombieName, look: ZombieLook, tint?: string): Sprite {
  const { gait, armour, armourWear, tool, isMaimed } = look;
  return {
    key: [name, gait, armour, armourWear, tool, isMaimed, tint].join(' '),
    frames: ANIMATED,
    tint,
    figure: () => ZOMBIES[name](look),
  };
}

/** A zombie with all that it arrives with. */
export function newcomerSprite({ name, armour, tool }: ReadonlyZombieType, gait: ZombieLook['gait']): Sprite {
  return zombieSprite(name, { ...BARE, gait, armour, tool });
}
