import type { Figure } from '../engine/Figure.js';
import { at, bobbing, breathing, group, paired, ring, sized, swinging } from '../engine/joints.js';
import { blob, line, oval, polygon, times } from '../engine/shapes.js';
import type { PlantDrawing } from './looks.js';
import { cracks, eye, face, FOLIAGE, GLINT, GREEN, peaHead } from './plantParts.js';

const flame = (colour: string): Figure =>
  blob(colour, [-34, 4, -30, -30, -14, -20, -2, -66, 12, -22, 28, -38, 34, 4]);

function weed(x: number, sway: number): Figure {
  return at(x, -8, swinging(sway, line('#2f8a56', 7, [0, 0, -12, -20, 12, -38, x / 3, -58])));
}

export const POOL_PLANTS = {
  'lily-pad': () =>
    bobbing(
      1.5,
      oval('#49b24f', 0, -6, 52, 20),
      polygon('#1d6a3aff', [6, -6, 50, -13, 50, 0]),
      line(GLINT, 2, [-38, -8, -26, -20, 0, -20]),
      at(-38, 0, ring(5, oval('#ffc2e0', 0, -5, 3, 5))),
    ),
  squash: (look) =>
    breathing(
      0.04,
      line('#7a5330', 6, [0, -82, 2, -94, 12, -97]),
      blob('#97c455', [-52, 2, -34, -46, -24, -90, 24, -90, 34, -46, 52, 2]),
      paired(line('#00000022', 3, [16, -72, 34, -26, 22, -4])),
      face(look, 2, -48, 'fierce', 1.2),
    ),
  threepeater: (look) => {
    const head = sized(0.68, peaHead(look, '#6cc63f'));
    return group(
      swinging(
        4,
        paired(line(GREEN, 5, [0, -2, 2, -26, 24, -42])),
        line(GREEN, 5, [0, -2, 0, -76]),
        at(-2, -84, head),
        at(-30, -46, head),
        at(24, -44, head),
      ),
      FOLIAGE,
    );
  },
  'tangle-kelp': (look) =>
    group(
      oval('#ffffff55', 0, -4, 46, 12),
      weed(-26, 12),
      weed(-9, -10),
      weed(9, 9),
      weed(26, -12),
      blob('#246e46', [-40, 2, -30, -42, 30, -42, 40, 2]),
      face(look, 0, -22, 'fierce', 0.9),
    ),
  jalapeno: (look) =>
    breathing(
      0.06,
      line(GREEN, 5, [2, -88, 2, -102, 14, -106]),
      blob('#e8391f', [-24, -94, 28, -94, 26, -34, -2, -2, -30, 4, -30, 4, -16, -30]),
      oval(GREEN, 2, -88, 16, 6),
      face(look, 3, -62, 'fierce', 0.95),
    ),
  spikeweed: (look) =>
    group(
      breathing(
        look.activity === 'shooting' ? 0.2 : 0.04,
        ...times(7, (index) =>
          at(14 * index - 49, -12, polygon('#d5d9dc', [0, 0, 7, index % 2 === 0 ? -20 : -30, 14, 0])),
        ),
      ),
      oval('#557a35', 0, -8, 52, 12),
      eye(look, -9, -8),
      eye(look, 9, -8),
    ),
  torchwood: (look) =>
    group(
      at(0, -58, swinging(5, breathing(0.12, flame('#ff7a1add'), sized(0.6, flame('#ffe14dff'))))),
      polygon('#8d5a2e', [-42, 0, -31, -14, -32, -62, -16, -55, 0, -62, 16, -55, 32, -62, 31, -14, 42, 0]),
      paired(line('#00000033', 2, [24, -48, 23, -10])),
      face(look, 0, -34, 'fierce'),
    ),
  'tall-nut': (look) =>
    swinging(
      1.5,
      blob('#b97f42', [-40, 2, -38, -70, -36, -134, 36, -134, 38, -70, 40, 2]),
      line('#7a4a2066', 3, [-20, -114, -32, -64, -22, -14]),
      cracks(look, 0, -130),
      face(look, 6, -86, 'fierce', 1.15),
    ),
} satisfies Record<string, PlantDrawing>;
