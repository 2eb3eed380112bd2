import { COLUMNS } from '../../../../../model/pvz/figures.js';
import type { ReadonlyTerrain, Soil } from '../../../../../model/pvz/full/readonly/ReadonlyTerrain.js';
import { PIXELS_PER_UNIT, SLOPE } from '../engine/PanningCamera.js';
import type { Figure } from '../engine/Figure.js';
import { at, group, ring, when } from '../engine/joints.js';
import { box, line, oval, polygon, times } from '../engine/shapes.js';
import type { Sprite } from '../engine/Sprite.js';

// The backdrop of each terrain. Its origin is the top right corner of the lawn, which no slope moves.

const LEFT = -420;
const RIGHT = 1870;
const TOP = -240;
const BOTTOM = 810;
const TILE = PIXELS_PER_UNIT;
const WIDTH = COLUMNS * TILE;

/** A tile overlaps its neighbours by a pixel, so that no seam shows. */
const SIDE = TILE + 1;

const SOILS: Readonly<Record<Soil, readonly [light: string, dark: string]>> = {
  grass: ['#74c044ff', '#62ae3aff'],
  water: ['#4cbfe6ff', '#42b2dcff'],
  roof: ['#cf7350ff', '#c06545ff'],
};

const TUFT = polygon('#3f8a2c77', [-7, 0, -9, -10, -3, -4, 0, -14, 3, -4, 9, -10, 7, 0]);

const DETAILS: Readonly<Record<Soil, (seed: number) => Figure>> = {
  grass: (seed) =>
    group(
      at(16 + ((seed * 37) % 90), 30 + ((seed * 53) % 80), TUFT),
      at(16 + ((seed * 71) % 96), 20 + ((seed * 29) % 100), TUFT),
    ),
  water: (seed) =>
    at(10 + ((seed * 37) % 60), 20 + ((seed * 53) % 90), line('#ffffff66', 3, [0, 0, 12, -8, 24, 4, 44, -3])),
  roof: () => group(),
};

function sky(isNight: boolean): Figure {
  const cloud = group(oval('#ffffffcc', 0, 0, 60, 16), oval('#ffffffcc', -12, -14, 30, 18));
  const stars = times(60, (index) =>
    oval('#ffffffff', LEFT + index * 39, TOP + 14 + ((index * index * 17) % 130), 2),
  );
  const lights = isNight
    ? group(...stars, oval('#ffffe0ff', 820, -130, 34))
    : group(...times(6, (index) => at(index * 370 - 200, -150 + (index % 2) * 34, cloud)));
  return group(box(isNight ? '#27336bff' : '#a4dcf7ff', LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP), lights);
}

function tiles({ rows, slopeColumns }: ReadonlyTerrain): Figure[] {
  const drop = (column: number): number => SLOPE * TILE * Math.max(0, slopeColumns - column);
  return rows.flatMap((soil, row) =>
    times(COLUMNS, (column) => {
      const near = drop(column);
      const far = drop(column + 1);
      const corners = [0, near, SIDE, far, SIDE, far + SIDE, 0, near + SIDE];
      const tile = polygon(SOILS[soil][(row + column) % 2 === 0 ? 0 : 1], corners);
      const joints = times(soil === 'roof' ? 4 : 0, (index) =>
        line(index === 0 ? '#5a241488' : '#5a241430', 3, [0, near + 32 * index, TILE, far + 32 * index]),
      );
      return at(column * TILE, row * TILE, tile, ...joints, DETAILS[soil](row * COLUMNS + column));
    }),
  );
}

function house(height: number): Figure {
  const pane = group(
    box('#fffaf0', -42, -52, 84, 104),
    box('#ffe9a0', -34, -44, 68, 88),
    line('#fffaf0ff', 5, [0, -44, 0, 44]),
    line('#fffaf0ff', 5, [-34, 0, 34, 0]),
    box('#8a5a3c', -46, 50, 92, 16),
    ...times(4, (index) => oval('#ff6f91', 22 * index - 33, 46, 8)),
  );
  const boards = times(26, (index) => line('#00000018', 2, [LEFT, 36 * index - 100, -140, 36 * index - 100]));
  const door = group(
    box('#fffaf0', -52, -96, 104, 176),
    box('#3f78a8', -43, -87, 86, 167),
    oval('#ffe9a0', 0, -46, 20),
    oval('#f2c230', 28, 8, 6),
    box('#a39a8c', -60, 80, 120, 16),
  );
  return group(
    box('#f0dcb4', LEFT, -130, 280, BOTTOM + 130),
    ...boards,
    polygon('#a8483a', [LEFT, TOP, -190, TOP, -112, -110, LEFT, -110]),
    at(-204, 50, pane),
    at(-204, height / 2, door),
    at(-204, height - 60, pane),
  );
}

function garden(terrain: ReadonlyTerrain): Figure {
  const height = terrain.rows.length * TILE;
  const hedge = times(24, (index) => oval('#3f8f44', index * 90 - 160, -72 - (index % 3) * 9, 62, 44));
  const fence = times(32, (index) =>
    at(index * 44 - 140, -6, polygon('#f4efe2', [0, 0, 0, -62, 17, -78, 34, -62, 34, 0])),
  );
  const slabs = times(8, (index) => box('#cfc6b4', -140, index * 104, 134, 104));
  const pavement = times(8, (index) => box('#c4c4bc', WIDTH + 40, index * 104, 110, 104));
  const marks = times(6, (index) => box('#f4efe299', 1600, index * 140 + 10, 12, 70));
  const flowers = times(19, (index) =>
    at(
      30 + index * 61,
      height + 40 + (index % 3) * 16,
      ring(5, oval(index % 2 === 0 ? '#fffaf0ff' : '#ffb3d1ff', 0, -6, 4)),
      oval('#ffd52eff', 0, 0, 3),
    ),
  );
  const poolTop = terrain.rows.indexOf('water') * TILE;
  const poolEnd = (terrain.rows.lastIndexOf('water') + 1) * TILE;
  const rim = when(
    poolTop >= 0,
    box('#4cbfe6ff', WIDTH, poolTop, 190, poolEnd - poolTop),
    box('#00000022', 0, poolTop, WIDTH + 190, 20),
    ...[poolTop, poolEnd].map((y) => box('#ece8dc', -6, y - 6, WIDTH + 200, 12)),
    ...[-6, WIDTH + 184].map((x) => box('#ece8dc', x, poolTop - 6, 12, poolEnd - poolTop + 12)),
  );
  return group(
    ...hedge,
    box('#529a36ff', LEFT, -30, RIGHT - LEFT, BOTTOM + 30),
    ...fence,
    box('#5c6068ff', WIDTH + 150, 0, RIGHT - WIDTH - 150, BOTTOM),
    ...marks,
    ...pavement,
    ...slabs,
    ...tiles(terrain),
    rim,
    ...flowers,
    house(height),
  );
}

function roof(terrain: ReadonlyTerrain): Figure {
  const height = terrain.rows.length * TILE;
  const drop = SLOPE * TILE * terrain.slopeColumns;
  const town = times(15, (index) =>
    at(
      LEFT + index * 152,
      -(index % 3) * 22,
      polygon('#86b4d0ff', [0, 200, 0, -20, 66, -70, 132, -20, 132, 200]),
    ),
  );
  const courses = times(20, (index) => line('#5a241430', 3, [WIDTH, 32 * index, RIGHT, 32 * index]));
  const edge = (y: number): Figure =>
    line('#8a4a34', 12, [LEFT + 8, y + drop, 0, y + drop, 0, y + drop, 640, y, 640, y, RIGHT - 8, y]);
  const bricks = times(7, (index) => line('#00000033', 2, [-62, 30 * index - 90, 62, 30 * index - 90]));
  const chimney = at(
    -190,
    height / 2 + drop,
    box('#a8483a', -62, -120, 124, 230),
    ...bricks,
    box('#a39a8c', -72, -146, 144, 30),
    oval('#21160dff', 0, -134, 52, 8),
  );
  return group(
    ...town,
    box('#f0dcb4ff', LEFT, height - 20, RIGHT - LEFT, BOTTOM - height + 20),
    box('#b05c40ff', LEFT, drop, -LEFT + 1, height),
    box('#b05c40ff', WIDTH, 0, RIGHT - WIDTH, height),
    ...courses,
    ...tiles(terrain),
    edge(0),
    edge(height),
    chimney,
  );
}

export function scenerySprite(terrain: ReadonlyTerrain): Sprite {
  return {
    key: `scenery ${terrain.name}`,
    frames: 1,
    tint: terrain.isNight ? '#10184a88' : undefined,
    figure: () =>
      at(-WIDTH, 0, sky(terrain.isNight), terrain.slopeColumns > 0 ? roof(terrain) : garden(terrain)),
  };
}
