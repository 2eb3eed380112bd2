import type { Figure } from '../engine/Figure.js';
import { at, bobbing, breathing, group, posed, swinging, when } from '../engine/joints.js';
import { blob, box, line, oval, polygon } from '../engine/shapes.js';
import { itemOn, type Mount } from './items.js';
import type { Gait, ZombieLook } from './looks.js';

export const SKIN = '#a8bd94';

/** What tells one zombie from another. The pieces are drawn around the head's middle, the hips and the hand. */
export type Outfit = Readonly<{
  shirt: string;
  trousers: string;
  skin?: string;
  hair?: Figure;
  chest?: Figure;
  held?: Figure;
}>;

/** In degrees: the swing of the legs, the lean of the body, where the arms point, their swing, and the nod. */
type Movement = Readonly<{ stride: number; lean: number; arms: number; flail: number; nod: number }>;

const MOVEMENTS: Readonly<Record<Gait, Movement>> = {
  walk: { stride: 20, lean: -6, arms: -14, flail: 7, nod: 5 },
  run: { stride: 36, lean: -15, arms: 0, flail: 12, nod: 4 },
  eat: { stride: 0, lean: -16, arms: 14, flail: 22, nod: 14 },
  dance: { stride: 16, lean: 4, arms: 45, flail: 45, nod: 12 },
  stand: { stride: 0, lean: -2, arms: -18, flail: 4, nod: 4 },
  reach: { stride: 10, lean: 0, arms: 60, flail: 10, nod: 3 },
  strike: { stride: 0, lean: -4, arms: 35, flail: 65, nod: 6 },
};

function leg(trousers: string): Figure {
  return group(line(trousers, 12, [0, 0, -7, 22, 0, 40]), oval('#4a382c', -6, 45, 13, 6));
}

function head({ skin = SKIN, hair = group() }: Outfit, { gait, isMaimed }: ZombieLook): Figure {
  const mouth = at(-10, 13, breathing(gait === 'eat' ? 0.5 : 0.08, oval('#3a1820ff', 0, 0, 10, 5)));
  const teeth = group(box('#fffbeaff', -16, 8, 4, 5), box('#fffbeaff', -8, 8, 4, 4));
  const eyes = group(
    oval('#fffbea', -17, -4, 6),
    oval('#fffbea', -2, -4, 8),
    oval('#22201cff', -19, -3, 2),
    oval('#22201cff', -5, -5, 2.3),
  );
  const bruise = when(
    isMaimed,
    oval('#6a3a7a88', -1, -3, 12),
    line('#3a1820ff', 2, [12, -14, 16, -2, 12, 8]),
  );
  return group(blob(skin, [-27, -26, 26, -28, 27, 12, 4, 25, -26, 24]), bruise, eyes, mouth, teeth, hair);
}

/** A zombie on its feet, facing the house. Below half its health it has lost an arm. */
export function zombieBody(outfit: Outfit, look: ZombieLook): Figure {
  const { shirt, trousers, skin = SKIN, chest = group(), held = group() } = outfit;
  const { stride, lean, arms, flail, nod } = MOVEMENTS[look.gait];
  const carried = (mount: Mount): Figure =>
    group(itemOn(mount, look.tool), itemOn(mount, look.armour, look.armourWear));

  const arm = group(line(shirt, 10, [0, 0, -14, 4, -30, 0]), oval(skin, -37, 0, 7, 6));
  const stump = group(line('#fffbea', 3, [-8, 2, -19, 4]), line(shirt, 10, [0, 0, -9, 2]));
  const farArm = posed({ x: -6, y: -38, angle: arms }, swinging(-flail, at(-37, 0, held), arm));
  const nearArm = posed({ x: 6, y: -34, angle: arms - 12 }, swinging(flail, look.isMaimed ? stump : arm));
  const torso = polygon(shirt, [-13, -46, 13, -48, 18, -30, 17, 6, 9, 1, 3, 8, -5, 2, -16, 6, -17, -30]);
  const top = at(-6, -64, swinging(nod, head(outfit, look), carried('head')));
  const trunk = posed({ angle: lean }, swinging(2, farArm, torso, chest, top, nearArm));

  const legs = group(at(-5, 0, swinging(stride, leg(trousers))), at(6, 0, swinging(-stride, leg(trousers))));
  return group(at(0, -50, legs, trunk), at(-38, -74, bobbing(2, carried('hand'))), carried('ground'));
}
