import { COLUMNS, seconds } from '../../../../../model/pvz/figures.js';
import type { PvzSeatView } from '../../../../../model/pvz/full/PvzSeatView.js';
import type { ReadonlyMower } from '../../../../../model/pvz/full/readonly/ReadonlyMower.js';
import type { ReadonlyPickup } from '../../../../../model/pvz/full/readonly/ReadonlyPickup.js';
import type { ReadonlyPlot } from '../../../../../model/pvz/full/readonly/ReadonlyPlot.js';
import type { ReadonlyShot } from '../../../../../model/pvz/full/readonly/ReadonlyShot.js';
import { centreOf, type Point, type TilePosition } from '../../../../../model/pvz/geometry.js';
import { ITEMS } from '../art/items.js';
import { CRATER, GRAVE, ICE, MIST, MOWER, PICKUPS, SHOTS } from '../art/props.js';
import { times } from '../engine/shapes.js';
import { ANIMATED, spriteOf } from '../engine/Sprite.js';
import { showing, type Visual } from '../engine/Visual.js';
import { FOOT_OFFSET } from './plantVisual.js';

/** In pixels above the ground. */
const SHOT_HEIGHTS = { level: 56, spore: 16, lob: 190 } as const;
const FADING = seconds(2);

export function footOf(tile: TilePosition): Point {
  const { x, y } = centreOf(tile);
  return { x, y: y + FOOT_OFFSET };
}

export function groundVisuals(plot: ReadonlyPlot): Visual[] {
  return [
    ...(plot.hasIce ? [showing(spriteOf('ice', ICE), footOf(plot))] : []),
    ...(plot.hasCrater ? [showing(spriteOf('crater', CRATER), footOf(plot))] : []),
    ...(plot.hasGrave ? [showing(spriteOf('grave', GRAVE), footOf(plot))] : []),
  ];
}

export function ladderVisual(plot: ReadonlyPlot): Visual {
  const { x, y } = footOf(plot);
  return showing(spriteOf('item ladder', ITEMS.ladder.figure), { x: x + 0.25, y, height: 60, angle: -18 });
}

export function mowerVisual({ x, y, isRunning }: ReadonlyMower, now: number): Visual {
  const rounds = isRunning ? now / seconds(0.1) : 0;
  const stance = { x, y: y + FOOT_OFFSET, angle: 3 * Math.sin(5 * rounds) };
  return showing(spriteOf('mower', MOWER, 3), stance, rounds);
}

export function shotVisual({ name, x, y, dx, isLobbed, progress }: ReadonlyShot): Visual {
  const level = name === 'spore' ? SHOT_HEIGHTS.spore : SHOT_HEIGHTS.level;
  return showing(spriteOf(`shot ${name}`, SHOTS[name]), {
    x,
    y: y + FOOT_OFFSET,
    height: isLobbed ? 90 + SHOT_HEIGHTS.lob * 4 * progress * (1 - progress) : level,
    angle: isLobbed || name === 'star' ? 120 * x : 0,
    isMirrored: dx < 0,
  });
}

/** It grows as it appears, and fades before it vanishes. */
export function pickupVisual({ name, value, x, y, since, vanishesAt }: ReadonlyPickup, now: number): Visual {
  const size = name === 'sun' ? Math.sqrt(value / 25) : 1;
  const scale = size * Math.min(1, 0.3 + (now - since) / seconds(0.3));
  const stance = { x, y, scale, opacity: 0.25 + (vanishesAt - now) / FADING };
  return showing(spriteOf(name, PICKUPS[name], ANIMATED), stance, now / seconds(1));
}

/** The fog goes on beyond the lawn, where the zombies come from. */
export function fogVisuals(game: PvzSeatView, now: number): Visual[] {
  const tiles = game.terrain.rows.flatMap((_, row) => times(COLUMNS + 2, (column) => ({ row, column })));
  const foggy = tiles.filter((tile) => game.isFoggy(tile));
  return foggy.map((tile) => {
    const { x, y } = centreOf(tile);
    const drift = 0.08 * Math.sin(now / seconds(1.5) + 2 * tile.row + tile.column);
    return showing(spriteOf('mist', MIST), { x: x + 0.15 + drift, y: y - drift / 2 });
  });
}
