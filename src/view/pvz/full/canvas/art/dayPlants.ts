import type { Figure } from '../engine/Figure.js';
import { at, breathing, group, moving, sized, swinging, wave } from '../engine/joints.js';
import { blob, line, oval, polygon, star, times } from '../engine/shapes.js';
import type { PlantDrawing, PlantLook } from './looks.js';
import { cracks, face, flower, GLINT, GREEN, INK, leaf, onStem, peaHead, snout } from './plantParts.js';

function cherry(look: PlantLook, x: number, y: number): Figure {
  return at(x, y, oval('#dc2b35', 0, 0, 25), oval(GLINT, -11, -14, 6, 4), face(look, 1, -2, 'fierce', 0.85));
}

function jaws({ activity }: PlantLook): Figure {
  const teeth = (y: number, bite: number): Figure[] =>
    times(4, (index) => at(6 + 12 * index, y, polygon('#fffbea', [0, 0, 5, bite, 10, 0])));
  const gape = (phase: number): number =>
    activity === 'biting' ? 26 + 22 * wave(phase) : 17 + 5 * wave(phase);
  const lower = group(...teeth(2, -10), blob('#8238b0', [-14, 0, 62, -2, 58, 14, 20, 30, -12, 20]));
  const upper = group(
    ...teeth(-2, 11),
    blob('#9a48cc', [-18, 6, -16, -36, 34, -42, 68, -8, 64, 2]),
    oval('#e3b5ffaa', 10, -24, 6, 4),
    oval('#e3b5ffaa', 30, -20, 4),
  );
  if (activity === 'chewing')
    return breathing(
      0.09,
      oval('#9a48cc', 18, -4, 38, 31),
      line(INK, 3, [6, 4, 20, 14, 36, 0, 54, 4]),
      oval('#e3b5ffaa', 6, -20, 7, 4),
    );
  return group(
    oval('#5c1030ff', 12, 0, 22, 13),
    moving((phase) => ({ angle: gape(phase) }), lower),
    moving((phase) => ({ angle: -gape(phase) }), upper),
  );
}

const EARTH = group(...times(5, (index) => oval('#7a5330', 17 * index - 34, -3, 11, 8)));

export const DAY_PLANTS = {
  peashooter: (look) => onStem(58, peaHead(look, '#7fd043', at(-20, -8, leaf(200, 22)))),
  sunflower: (look) => flower(look, '#ffd52e', '#c98638', 13),
  'cherry-bomb': (look) =>
    breathing(
      0.06,
      line(GREEN, 4, [-20, -50, -12, -78, 6, -86]),
      line(GREEN, 4, [22, -42, 20, -70, 6, -86]),
      at(6, -86, leaf(-15, 28)),
      cherry(look, -20, -32),
      cherry(look, 22, -24),
    ),
  'wall-nut': (look) =>
    swinging(
      2.5,
      oval('#c9934c', 0, -43, 37, 44),
      line('#8a5a2866', 3, [-18, -76, -34, -44, -20, -12]),
      cracks(look, 0, -85),
      face(look, 7, -48, 'happy', 1.15),
    ),
  'potato-mine': (look) =>
    look.activity === 'arming'
      ? group(swinging(8, line('#8b9096', 3, [0, -4, 0, -22]), oval('#8b9096', 0, -26, 6)), sized(0.7, EARTH))
      : group(
          line('#8b9096', 3, [0, -40, 0, -58]),
          at(0, -63, breathing(0.2, oval('#ff3b30', 0, 0, 8))),
          blob('#d8ae6a', [-42, 2, -36, -48, 36, -48, 42, 2]),
          face(look, 2, -28, 'happy', 0.9),
          EARTH,
        ),
  'snow-pea': (look) => onStem(58, peaHead(look, '#7fd4f2', at(-15, -9, star('#dff8ff', 7, 26, 12)))),
  chomper: (look) => onStem(62, at(-14, 0, leaf(170, 26), leaf(215, 28), leaf(125, 24), jaws(look))),
  repeater: (look) =>
    onStem(
      58,
      peaHead(
        look,
        '#3fa535',
        at(-16, -10, leaf(180, 28), leaf(215, 32), leaf(250, 28)),
        snout('#3fa535', 16, -17, 0.8),
      ),
      line(INK, 3, [-8, -16, 6, -11]),
    ),
} satisfies Record<string, PlantDrawing>;
