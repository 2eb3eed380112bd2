import type { Figure } from '../engine/Figure.js';
import { at, bobbing, group, moving, sized, swinging, when } from '../engine/joints.js';
import { blob, box, line, oval, polygon, star, times } from '../engine/shapes.js';
import type { ZombieDrawing, ZombieLook } from './looks.js';
import { SHOTS, wheel } from './props.js';
import { type Outfit, zombieBody } from './zombieBody.js';

const woollyHat = (colour: string): Figure =>
  group(blob(colour, [-28, -10, -22, -42, 24, -42, 30, -10]), oval('#f4f0ff', 2, -40, 6));

const RACER: Outfit = {
  shirt: '#3f78d0',
  trousers: '#3f78d0',
  hair: woollyHat('#f4f0ff'),
  chest: line('#ffffffff', 5, [0, -42, 0, 2]),
};

function driver(outfit: Outfit, look: ZombieLook, x: number, y: number): Figure {
  return at(x, y, sized(0.8, zombieBody(outfit, { ...look, gait: 'stand', armour: null })));
}

/** A vehicle that has lost half its health smokes. */
function smoke({ isMaimed }: ZombieLook, x: number, y: number): Figure {
  const puffs = group(oval('#33363b99', 0, 0, 12), oval('#33363b66', 10, -20, 16));
  return when(
    isMaimed,
    moving((phase) => ({ x, y: y - 22 * phase }), puffs),
    at(x, y + 34, star('#2a2420cc', 6, 14, 6)),
  );
}

export const ZOMBONI: ZombieDrawing = (look) =>
  group(
    bobbing(
      1.2,
      driver({ shirt: '#c8362e', trousers: '#33363b', hair: woollyHat('#3fae6a') }, look, 50, -36),
      polygon('#dfe8ee', [-44, -14, -44, -70, -30, -88, 20, -88, 26, -62, 88, -62, 88, -14]),
      box('#3f78d0ff', -43, -46, 130, 12),
      oval('#ffe873', -42, -60, 6),
      at(-6, -67, star('#3f78d0ff', 6, 14, 5)),
      box('#6d747c', 80, -20, 22, 20),
      smoke(look, -14, -92),
    ),
    wheel(-18, -13, 16),
    wheel(58, -13, 16),
  );

export const CATAPULT: ZombieDrawing = (look) => {
  const arm = group(
    line('#a9773c', 7, [0, 0, 22, -66]),
    at(24, -80, SHOTS.basketball),
    oval('#6d747c', 24, -68, 18, 7),
  );
  return group(
    at(62, -44, swinging(look.gait === 'strike' ? -45 : 3, arm)),
    bobbing(
      1.2,
      driver({ shirt: '#e8802a', trousers: '#33363b', hair: woollyHat('#33363b') }, look, 12, -16),
      polygon('#6a8a4a', [-46, -14, -42, -48, -14, -56, -4, -44, 88, -44, 88, -14]),
      oval('#ffe873', -42, -36, 5),
      smoke(look, -24, -62),
    ),
    wheel(-20, -13, 16),
    wheel(62, -13, 16),
  );
};

/** The whole team is one zombie for as long as it has its sled. */
export const BOBSLED: ZombieDrawing = (look) =>
  group(
    when(look.armour === 'sled', ...times(3, (index) => driver(RACER, look, 108 - 36 * index, -6))),
    zombieBody(RACER, look),
  );
