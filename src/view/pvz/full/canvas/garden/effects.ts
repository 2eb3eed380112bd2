import { COLUMNS } from '../../../../../model/pvz/figures.js';
import type { PlantName, ShotName } from '../../../../../model/pvz/full/names.js';
import type { PvzEvent, ZombieFate, ZombieMention } from '../../../../../model/pvz/full/PvzEvent.js';
import type { Soil } from '../../../../../model/pvz/full/readonly/ReadonlyTerrain.js';
import { centreOf, type Point } from '../../../../../model/pvz/geometry.js';
import { ITEMS } from '../art/items.js';
import { PICKUPS } from '../art/props.js';
import { group, ring } from '../engine/joints.js';
import { oval, star, times } from '../engine/shapes.js';
import { ANIMATED, spriteOf, type Sprite } from '../engine/Sprite.js';
import { showing, type Stance, type Visual } from '../engine/Visual.js';
import { FOOT_OFFSET } from './plantVisual.js';
import { BARE, zombieSprite } from './sprites.js';

/** A short animation that an event sets off. It is gone from the rules before it starts. */
export type VisualEffect = Readonly<{ seconds: number; at(progress: number): Visual }>;

const FIREBALL = spriteOf(
  'fireball',
  group(star('#ff5a1add', 11, 128, 84), star('#ffb02eff', 9, 92, 58), oval('#fff6c0ff', 0, 0, 42)),
);
const SUN_COUNTER: Point = { x: -1.5, y: -1.1 };

// prettier-ignore
const SPLASHES: Readonly<Record<ShotName, string>> = {
  pea: '#8be04a', 'snow-pea': '#bfeeff', 'fire-pea': '#ff9a2e', spore: '#c07df0', spike: '#e9f5c4', star: '#ffe14d',
  cabbage: '#9be066', kernel: '#ffe14d', butter: '#ffe97a', melon: '#ff5a6a', basketball: '#e8802a',
};

const TRIGGERS: Readonly<Partial<Record<PlantName, (place: Point) => VisualEffect[]>>> = {
  'cherry-bomb': (place) => [explosion(place, 1.5)],
  'doom-shroom': (place) => [explosion(place, 3.2)],
  'potato-mine': (place) => [explosion(place, 0.7)],
  jalapeno: ({ y }) => times(COLUMNS + 1, (column) => explosion({ x: column + 0.5, y }, 0.6)),
  'ice-shroom': (place) => [3, 8, 14].map((size) => burst(place, '#d8f6ff', size)),
  blover: ({ y }) => [2, 5, 8].map((x) => burst({ x, y }, '#ffffff', 5)),
};

const FALLS: Readonly<Record<ZombieFate, (progress: number) => Partial<Stance>>> = {
  beaten: (progress) => ({ angle: 88 * Math.min(1, 2 * progress) ** 2 }),
  blasted: () => ({}),
  swallowed: (progress) => ({ scale: Math.max(0, 1 - 5 * progress) }),
  drowned: (progress) => ({ height: -42 - 120 * progress }),
  mown: (progress) => ({
    angle: 400 * progress,
    height: 120 * Math.sin(Math.PI * progress),
    scale: 1 - progress / 2,
  }),
  'blown-away': (progress) => ({ height: 50 + 600 * progress, angle: 200 * progress }),
};

/** `rows` is the soil of each row: a zombie that is beaten in the pool sinks. */
export function effectsOf(event: PvzEvent, rows: readonly Soil[]): VisualEffect[] {
  switch (event.kind) {
    case 'planted':
      return [burst(centreOf(event), '#8a6038', 1.6)];
    case 'plant-lost':
      return event.fate === 'used-up' ? [] : [burst(centreOf(event), '#4fae3a', 2)];
    case 'plant-triggered':
      return TRIGGERS[event.plant]?.(centreOf(event)) ?? [burst(centreOf(event), '#fff6c0', 2.5)];
    case 'shot-landed':
      return [
        burst({ x: event.x, y: event.y - 0.15 }, SPLASHES[event.shot], event.shot === 'melon' ? 2.5 : 1),
      ];
    case 'zombie-exploded':
      return [explosion(feetOf(event), 1.4)];
    case 'zombie-killed': {
      const soot = event.fate === 'blasted' ? '#18120eee' : undefined;
      const sprite = zombieSprite(event.zombie, { ...BARE, isMaimed: true }, soot);
      const fate = event.fate === 'beaten' && rows[event.row] === 'water' ? 'drowned' : event.fate;
      return [fading(sprite, feetOf(event), 1.1, FALLS[fate])];
    }
    case 'item-lost': {
      const sprite = spriteOf(`item ${event.item}`, ITEMS[event.item].figure);
      const tumble = (progress: number): Partial<Stance> => ({
        x: event.x + progress / 2,
        angle: 120 * progress,
        height: 100 + 160 * progress - 260 * progress ** 2,
      });
      return event.item === 'imp' ? [] : [fading(sprite, feetOf(event), 0.7, tumble)];
    }
    case 'collected': {
      const towards = (axis: 'x' | 'y', progress: number): number =>
        event[axis] + (SUN_COUNTER[axis] - event[axis]) * Math.sqrt(progress);
      const sprite = spriteOf(event.pickup, PICKUPS[event.pickup], ANIMATED);
      return [
        fading(sprite, event, 0.5, (progress) => ({ x: towards('x', progress), y: towards('y', progress) })),
      ];
    }
    default:
      return [];
  }
}

function feetOf({ x, row }: ZombieMention): Point {
  return { x, y: row + 0.5 + FOOT_OFFSET };
}

function fading(
  sprite: Sprite,
  { x, y }: Point,
  seconds: number,
  move: (progress: number) => Partial<Stance>,
): VisualEffect {
  return {
    seconds,
    at: (progress) => showing(sprite, { x, y, opacity: 2 * (1 - progress), ...move(progress) }),
  };
}

function explosion(place: Point, radius: number): VisualEffect {
  return fading(FIREBALL, place, 0.6, (progress) => ({
    scale: radius * progress ** 0.25,
    angle: 20 * progress,
  }));
}

function burst(place: Point, colour: string, size: number): VisualEffect {
  const drops = spriteOf(
    `drops ${colour}`,
    ring(7, oval(`${colour}ff`, 0, -24, 4, 6), oval(`${colour}aa`, 6, -12, 3)),
  );
  return fading(drops, place, 0.25 + size / 20, (progress) => ({ scale: size * (0.4 + progress) }));
}
