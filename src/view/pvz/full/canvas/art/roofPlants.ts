import { at, bobbing, breathing, group, paired, sized, swinging } from '../engine/joints.js';
import { blob, line, oval, polygon, times } from '../engine/shapes.js';
import type { PlantDrawing } from './looks.js';
import { cracks, face, flower, FOLIAGE, GREEN, leaf, lobber } from './plantParts.js';
import { SHOTS } from './props.js';

export const ROOF_PLANTS = {
  'cabbage-pult': (look) =>
    lobber(
      look,
      SHOTS.cabbage,
      oval('#8fd45a', 4, -30, 32, 29),
      at(4, -2, paired(leaf(-38, 46, '#5fb842'))),
      face(look, 6, -38, 'happy', 0.9),
    ),
  'flower-pot': () =>
    group(
      polygon('#c9683a', [-32, -18, 32, -18, 24, 10, -24, 10]),
      oval('#dd7d49', 0, -18, 39, 13),
      oval('#4a2f1cff', 0, -19, 31, 8),
      at(24, -20, swinging(12, leaf(-55, 16))),
    ),
  'kernel-pult': (look) =>
    lobber(
      look,
      SHOTS.butter,
      oval('#ffd94a', 4, -42, 23, 40),
      ...times(4, (index) =>
        line('#c9962066', 2, [-12, -66 + 16 * index, 4, -62 + 16 * index, 20, -66 + 16 * index]),
      ),
      at(4, -2, paired(leaf(-50, 46))),
      face(look, 5, -50, 'happy', 0.9),
    ),
  'coffee-bean': (look) =>
    bobbing(
      5,
      at(
        0,
        -48,
        paired(swinging(20, leaf(-30, 36))),
        oval('#7b4524', 0, 0, 20, 26),
        line('#3a1e0cff', 3, [0, -25, -6, -18, 2, -11]),
        face(look, 0, -1, 'happy', 0.8),
      ),
    ),
  garlic: (look) =>
    breathing(
      0.03,
      blob('#f4eedb', [-46, 2, -42, -50, -8, -62, 2, -96, 10, -62, 42, -50, 46, 2]),
      paired(line('#b3a07c88', 2, [8, -60, 38, -34, 24, -4])),
      cracks(look, 0, -66),
      face(look, 0, -32, 'fierce'),
    ),
  'umbrella-leaf': (look) =>
    group(
      FOLIAGE,
      oval('#a6d864', 0, -22, 21),
      face(look, 0, -26, 'happy', 0.8),
      at(
        0,
        -42,
        swinging(
          5,
          line(GREEN, 5, [0, 0, 0, -30]),
          at(0, -40, paired(leaf(16, 58), leaf(44, 42, '#62c247')), leaf(90, 30, '#7fd043')),
        ),
      ),
    ),
  marigold: (look) => flower(look, '#fffaf0', '#ffb83d', 8),
  'melon-pult': (look) =>
    lobber(
      look,
      sized(0.85, SHOTS.melon),
      oval('#58b947', 6, -30, 40, 30),
      line('#1f6b2aaa', 5, [-24, -46, 6, -62, 36, -46]),
      line('#1f6b2aaa', 5, [-26, -16, 6, 2, 38, -16]),
      face(look, 10, -34, 'fierce'),
    ),
} satisfies Record<string, PlantDrawing>;
