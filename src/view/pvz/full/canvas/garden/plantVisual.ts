import { seconds } from '../../../../../model/pvz/figures.js';
import type { ReadonlyPlant } from '../../../../../model/pvz/full/readonly/ReadonlyPlant.js';
import type { Layer } from '../../../../../model/pvz/full/readonly/ReadonlyPlantType.js';
import type { Soil } from '../../../../../model/pvz/full/readonly/ReadonlyTerrain.js';
import { wearOf } from '../art/looks.js';
import { SNORES } from '../art/props.js';
import { PIXELS_PER_UNIT } from '../engine/PanningCamera.js';
import { group } from '../engine/joints.js';
import { oval, times } from '../engine/shapes.js';
import type { Pen } from '../engine/paint.js';
import { ANIMATED, spriteOf } from '../engine/Sprite.js';
import { showing, type Stance, type Visual } from '../engine/Visual.js';
import { plantSprite } from './sprites.js';

/** From the middle of a tile down to where things stand on it, in world units. */
export const FOOT_OFFSET = 0.3;

const ROUND = seconds(1.5);
const SPROUTING = seconds(0.15);

/** In pixels: a plant stands on its pad or in its pot, and a Coffee Bean hovers. */
const SUPPORTS: Readonly<Record<Soil, number>> = { grass: 0, water: 6, roof: 18 };
const LIFTS: Readonly<Record<Layer, number>> = { support: 0, main: 0, shell: 0, topping: 30 };

const PUFFS = times(12, (index) =>
  oval('#c07df066', 70 + 40 * index, -50 + 12 * Math.sin(index * 2), 16 + 2 * index),
);
const FUMES = spriteOf('fumes', group(...PUFFS));

export function plantVisual(plant: ReadonlyPlant, soil: Soil, now: number): Visual {
  const { type, activity, since, id } = plant;
  const share = plant.health / type.health;
  const look = {
    sprite: plantSprite(type.name, { activity, wear: wearOf(share) }),
    rounds:
      activity === 'shooting'
        ? (now - since) / ROUND
        : now / (activity === 'idle' || activity === 'sleeping' ? ROUND : ROUND / 2) + id / 7,
    x: plant.x,
    y: plant.y + FOOT_OFFSET,
    height: type.layer === 'support' ? 0 : SUPPORTS[soil] + LIFTS[type.layer],
    scale: plant.isYoung ? 0.65 : 1,
    ...effort(plant, now),
  };
  if (share === 1) return { mode: 'sprite', ...look };
  return {
    mode: 'both',
    ...look,
    draw: (pen) => {
      drawGauge(pen, share);
    },
  };
}

/** What a plant gives off: snores, or fumes. */
export function aura({ type, activity, since, x, y }: ReadonlyPlant, now: number): Visual[] {
  if (activity === 'sleeping')
    return [showing(spriteOf('snores', SNORES, ANIMATED), { x: x + 0.2, y, height: 44 }, now / seconds(2))];
  if (type.name !== 'fume-shroom' || activity !== 'shooting') return [];
  return [showing(FUMES, { x, y: y + FOOT_OFFSET, opacity: 1 - (now - since) / seconds(0.8) })];
}

/** A bomb swells, a Squash leaps, a Chomper lunges. */
function effort({ activity, since, dueAt, type, x, aimX }: ReadonlyPlant, now: number): Partial<Stance> {
  const progress = Math.min(1, (now - since) / Math.max(SPROUTING, dueAt - since));
  if (activity === 'fusing') return { scale: 1 + 0.4 * progress };
  if (activity === 'biting') return { angle: 22 * progress };
  if (activity !== 'striking' || type.name !== 'squash') return {};
  return { x: x + (aimX - x) * progress, height: PIXELS_PER_UNIT * Math.sin(Math.PI * progress ** 2) };
}

function drawGauge(pen: Pen, share: number): void {
  pen.fillStyle = '#000a';
  pen.fillRect(-30, 8, 60, 8);
  pen.fillStyle = `hsl(${110 * share} 80% 50%)`;
  pen.fillRect(-28, 10, 56 * share, 4);
}
