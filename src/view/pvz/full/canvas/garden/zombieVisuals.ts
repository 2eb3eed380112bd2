import type { ZombieActivity } from '../../../../../model/pvz/full/activities.js';
import { seconds } from '../../../../../model/pvz/figures.js';
import type { ReadonlyZombie } from '../../../../../model/pvz/full/readonly/ReadonlyZombie.js';
import { GAITS, wearOf, type Gait } from '../art/looks.js';
import { FROST, MOUND, RIPPLE, SHADOW, SHOTS } from '../art/props.js';
import { at } from '../engine/joints.js';
import { line } from '../engine/shapes.js';
import { ANIMATED, spriteOf } from '../engine/Sprite.js';
import { showing, type Visual } from '../engine/Visual.js';
import { FOOT_OFFSET } from './plantVisual.js';
import { zombieSprite } from './sprites.js';

const SPRITES = {
  shadow: spriteOf('shadow', SHADOW),
  ripple: spriteOf('ripple', RIPPLE, ANIMATED),
  mound: spriteOf('mound', MOUND, ANIMATED),
  frost: spriteOf('frost', FROST),
  butter: spriteOf('buttered', at(-10, -140, SHOTS.butter)),
  cord: spriteOf('cord', line('#33363b', 3, [10, -90, 10, -1000])),
};

/** The length of one round of each animation, in ticks. */
const ROUNDS: Readonly<Record<Gait, number>> = {
  walk: seconds(1.7),
  run: seconds(0.7),
  eat: seconds(0.6),
  dance: seconds(1),
  stand: seconds(2),
  reach: seconds(1),
  strike: seconds(1.7),
};

/** In pixels. */
const WADING = -42;
const arc = (progress: number): number => Math.sin(Math.PI * progress);

/** How high each activity carries a zombie, given its progress and the rounds of its animation. */
const HEIGHTS: Readonly<Partial<Record<ZombieActivity, (progress: number, rounds: number) => number>>> = {
  vaulting: (progress) => 110 * arc(progress),
  thrown: (progress) => 170 * arc(0.2 + 0.8 * progress),
  bouncing: (_, rounds) => 20 + 70 * Math.abs(arc(3 * rounds)),
  flying: (_, rounds) => 50 + 6 * arc(2 * rounds),
  climbing: () => 50,
  riding: () => -12,
  diving: () => -104,
  rising: (progress) => -150 * (1 - progress),
  drowning: (progress) => WADING - 110 * progress,
  dropping: (progress) => 30 + 900 * (1 - progress) ** 2,
  hanging: () => 30,
  leaving: (progress) => 30 + 900 * progress,
};

/** The zombie, with what lies under it and what sticks to it. */
export function zombieVisuals(zombie: ReadonlyZombie, now: number): Visual[] {
  const { type, body, action, ailments, isInWater } = zombie;
  const gait = GAITS[action.activity];
  const rounds = roundsOf(zombie, gait, now);
  const ground = { x: zombie.x, y: zombie.y + FOOT_OFFSET + 0.05, isMirrored: !zombie.facesHouse };
  if (action.posture === 'underground') return [showing(SPRITES.mound, ground, rounds)];

  const height = HEIGHTS[action.activity]?.(action.progress, rounds) ?? (isInWater ? WADING : 0);
  const stance = { ...ground, height };
  const { armour, tool } = body;
  const armourWear = armour === null ? 0 : wearOf(body.armourShare);
  const look = { gait, armour, armourWear, tool, isMaimed: body.healthShare <= 0.5 };
  return [
    showing(isInWater ? SPRITES.ripple : SPRITES.shadow, ground, rounds),
    ...(type.name === 'bungee' ? [showing(SPRITES.cord, stance)] : []),
    showing(zombieSprite(type.name, look, tintOf(zombie)), stance, rounds),
    ...(ailments.isFrozen ? [showing(SPRITES.frost, ground)] : []),
    ...(ailments.isButtered ? [showing(SPRITES.butter, stance)] : []),
  ];
}

/** Each zombie is a little out of step with the others, except that dancers keep time and a blow starts with its swing. */
function roundsOf({ ailments, action, id }: ReadonlyZombie, gait: Gait, now: number): number {
  if (ailments.isFrozen || ailments.isButtered) return 0;
  const rounds = (gait === 'strike' ? now - action.since : now) / ROUNDS[gait];
  return (ailments.isChilled ? rounds / 2 : rounds) + (gait === 'dance' || gait === 'strike' ? 0 : id / 7);
}

function tintOf({ isHypnotised, ailments }: ReadonlyZombie): string | undefined {
  if (isHypnotised) return '#e040d066';
  return ailments.isChilled || ailments.isFrozen ? '#3c8cff66' : undefined;
}
