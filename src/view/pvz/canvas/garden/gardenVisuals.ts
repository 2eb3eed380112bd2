import { COLUMNS, seconds } from '../../../../model/pvz/figures.js';
import type { PvzSeatView } from '../../../../model/pvz/PvzSeatView.js';
import type { ReadonlyPlant } from '../../../../model/pvz/readonly/ReadonlyPlant.js';
import type { Layer } from '../../../../model/pvz/readonly/ReadonlyPlantType.js';
import type { Frame } from '../../screen/Frame.js';
import { SHOVEL } from '../art/props.js';
import { PIXELS_PER_UNIT } from '../engine/Camera.js';
import { group, oval, times } from '../engine/kit.js';
import { spriteOf } from '../engine/Sprite.js';
import { showing, type Visual } from '../engine/Visual.js';
import { FOOT_OFFSET, plantVisual } from './plantVisual.js';
import {
  footOf,
  groundVisuals,
  ladderVisual,
  mistVisual,
  mowerVisual,
  shotVisual,
  snoreVisual,
} from './propVisuals.js';
import { plantSprite } from './sprites.js';
import { zombieVisuals } from './zombieVisuals.js';

const LAYERS: readonly Layer[] = ['support', 'main', 'shell', 'topping'];
const CURSOR_SIDE = PIXELS_PER_UNIT - 8;
const FUMES = spriteOf(
  'fumes',
  group(
    ...times(12, (index) =>
      oval('#c07df066', 70 + 40 * index, -50 + 12 * Math.sin(index * 2), 16 + 2 * index),
    ),
  ),
);

/** All that stands in the garden, from the back row to the front, so that the nearer hides the farther. */
export function gardenVisuals(game: PvzSeatView, now: number): Visual[] {
  const { plots, mowers, intruder } = game;
  const plants = game.plants.toSorted((a, b) => LAYERS.indexOf(a.type.layer) - LAYERS.indexOf(b.type.layer));
  const zombies = game.zombies.filter((zombie) => zombie !== intruder);
  const rows = game.terrain.rows.flatMap((soil, row) => {
    const isHere = (thing: Readonly<{ row: number }>): boolean => thing.row === row;
    return [
      ...plants.filter(isHere).flatMap((plant) => [plantVisual(plant, soil, now), ...aura(plant, now)]),
      ...plots.filter((plot) => isHere(plot) && plot.hasLadder).map(ladderVisual),
      ...zombies.filter(isHere).flatMap((zombie) => zombieVisuals(zombie, now)),
      ...mowers.filter(isHere).map((mower) => mowerVisual(mower, now)),
    ];
  });
  return [...plots.flatMap(groundVisuals), ...rows, ...game.shots.map(shotVisual)];
}

/** The fog goes on beyond the lawn, where the zombies come from. */
export function fogVisuals(game: PvzSeatView, now: number): Visual[] {
  const tiles = game.terrain.rows.flatMap((_, row) => times(COLUMNS + 2, (column) => ({ row, column })));
  return tiles.filter((tile) => game.isFoggy(tile)).map((tile) => mistVisual(tile, now));
}

/** The tile that is aimed at, red if it would refuse the plant, and a ghost of what is in hand. */
export function cursorVisuals({ game, cursor, tool }: Frame): Visual[] {
  if (cursor === null) return [];
  const isRefused = tool !== null && tool !== 'shovel' && game.refusalOfTile(tool, cursor) !== null;
  const outline: Visual = {
    mode: 'self-drawn',
    x: cursor.column + 0.5,
    y: cursor.row + 0.5,
    draw: (pen) => {
      pen.strokeStyle = isRefused ? '#ff3b30' : '#ffffffbb';
      pen.lineWidth = tool === null ? 2 : 6;
      pen.beginPath();
      pen.roundRect(-CURSOR_SIDE / 2, -CURSOR_SIDE / 2, CURSOR_SIDE, CURSOR_SIDE, 14);
      pen.stroke();
    },
  };
  if (tool === null) return [outline];
  if (tool === 'shovel')
    return [outline, showing(spriteOf('shovel', SHOVEL), { ...footOf(cursor), height: 50 })];
  return [outline, showing(plantSprite(tool), { ...footOf(cursor), opacity: isRefused ? 0.3 : 0.65 })];
}

function aura(plant: ReadonlyPlant, now: number): Visual[] {
  if (plant.activity === 'sleeping') return [snoreVisual(plant, now)];
  if (plant.type.name !== 'fume-shroom' || plant.activity !== 'shooting') return [];
  return [
    showing(FUMES, { x: plant.x, y: plant.y + FOOT_OFFSET, opacity: 1 - (now - plant.since) / seconds(0.8) }),
  ];
}
