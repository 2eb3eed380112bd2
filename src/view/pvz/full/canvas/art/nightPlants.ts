import { at, bobbing, posed, sized, spinning, swinging } from '../engine/joints.js';
import { blob, line, oval, polygon, star, times } from '../engine/shapes.js';
import type { PlantDrawing } from './looks.js';
import { cap, eye, face, GLINT, leaf, mushroom, puffer, snout } from './plantParts.js';

const CREAM = '#f0e4c8';

const SPIRAL = line('#ffffffcc', 3, [0, -14, 7, -18, 0, -25, -14, -18, -6, -5, 16, -8, 20, -22]);

export const NIGHT_PLANTS = {
  'puff-shroom': (look) => sized(0.7, puffer(look, CREAM, cap('#a765d6', '#e6c8ffff', 36))),
  'sun-shroom': (look) =>
    mushroom(
      look,
      CREAM,
      40,
      'happy',
      at(0, -10, spinning(36, star('#fff2a088', 10, 42, 28))),
      cap('#ffc531', '#ee8a1cff', 36),
    ),
  'fume-shroom': (look) =>
    mushroom(look, '#d9cdd8', 40, 'fierce', snout('#8b4bb5', 32, -14, 1.15), cap('#8b4bb5', '#5f2d85ff', 48)),
  'grave-buster': (look) =>
    bobbing(
      4,
      ...times(5, (index) => at(16 * index - 40, -34, polygon('#fffbea', [0, 0, 8, 20, 16, 0]))),
      at(0, -80, leaf(-50, 26), leaf(-130, 26)),
      blob('#4c6b3c', [-50, -24, -42, -86, 42, -86, 50, -24, 0, -34]),
      face(look, 0, -60, 'fierce'),
    ),
  'hypno-shroom': (look) =>
    mushroom(look, '#bfe6f0', 44, 'happy', swinging(8, cap('#ee58b4', '#4fd6e8ff', 44), sized(1.2, SPIRAL))),
  'scaredy-shroom': (look) =>
    look.activity === 'hiding'
      ? swinging(
          4,
          oval(CREAM, 0, -10, 20, 11),
          eye(look, -7, -9),
          eye(look, 7, -9),
          at(0, -18, cap('#c877c9', '#f7d9f7ff', 32)),
        )
      : posed(
          { width: 0.8 },
          mushroom(look, CREAM, 72, 'worried', snout(CREAM, 17, 30, 0.7), cap('#c877c9', '#f7d9f7ff', 38)),
        ),
  'ice-shroom': (look) =>
    mushroom(
      look,
      '#d8f2fb',
      40,
      'fierce',
      polygon(
        '#86d7f7',
        [-42, 2, -46, -24, -27, -20, -24, -46, -9, -30, 2, -56, 12, -30, 28, -44, 29, -19, 47, -22, 42, 2],
      ),
      polygon(GLINT, [2, -48, -5, -6, 8, -6]),
    ),
  'doom-shroom': (look) =>
    mushroom(
      look,
      '#8d8794',
      42,
      'fierce',
      cap('#3b3444', '#ff4433ff', 52),
      line('#c9b48a', 3, [0, -48, 2, -60, 12, -62]),
      at(14, -63, spinning(60, star('#ffc531', 6, 8, 4))),
    ),
} satisfies Record<string, PlantDrawing>;
