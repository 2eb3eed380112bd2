import type { PvzSeatView } from '../../../../../model/pvz/full/PvzSeatView.js';
import type { Layer } from '../../../../../model/pvz/full/readonly/ReadonlyPlantType.js';
import type { Frame } from '../../screen/Frame.js';
import { SHOVEL } from '../art/props.js';
import { PIXELS_PER_UNIT } from '../engine/PanningCamera.js';
import { spriteOf } from '../engine/Sprite.js';
import { showing, type Visual } from '../engine/Visual.js';
import { aura, plantVisual } from './plantVisual.js';
import { footOf, groundVisuals, ladderVisual, mowerVisual, shotVisual } from './propVisuals.js';
import { plantSprite } from './sprites.js';
import { zombieVisuals } from './zombieVisuals.js';

const LAYERS: readonly Layer[] = ['support', 'main', 'shell', 'topping'];
const CURSOR_SIDE = PIXELS_PER_UNIT - 8;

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
