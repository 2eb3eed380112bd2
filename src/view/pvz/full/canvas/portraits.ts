import type { ReadonlyTerrain } from '../../../../model/pvz/full/readonly/ReadonlyTerrain.js';
import { Surface } from '../../../core/realtime/canvas/Surface.js';
import { MIST } from './art/props.js';
import { scenerySprite } from './art/scenery.js';
import type { Figure } from './engine/Figure.js';
import { at, group } from './engine/joints.js';
import { times } from './engine/shapes.js';
import { boundsOf, paint, place } from './engine/paint.js';
import { spriteOf } from './engine/Sprite.js';
import { Texture } from './engine/Texture.js';

const SIDE = 144;
const THUMBNAIL_SCALE = 0.3;

/** A still picture of a figure, for a button. */
export function portrait(figure: Figure): HTMLCanvasElement {
  const shapes = place(figure, 0);
  const { left, top, width, height } = boundsOf(shapes);
  const side = Math.max(width, height);
  return Surface.picture(side, side, SIDE / side, (pen) => {
    pen.translate((side - width) / 2 - left, (side - height) / 2 - top);
    paint(pen, shapes);
  });
}

export function thumbnail(terrain: ReadonlyTerrain): HTMLCanvasElement {
  const fog = times(terrain.name === 'fog' ? 18 : 0, (index) =>
    at(-128 * (index % 3), 64 + 128 * Math.floor(index / 3), MIST),
  );
  return Surface.picture(1400, 980, THUMBNAIL_SCALE, (pen) => {
    pen.translate(1400, 200);
    new Texture(scenerySprite(terrain), 0, THUMBNAIL_SCALE).draw(pen);
    if (fog.length > 0) new Texture(spriteOf('fog', group(...fog)), 0, THUMBNAIL_SCALE).draw(pen);
  });
}
