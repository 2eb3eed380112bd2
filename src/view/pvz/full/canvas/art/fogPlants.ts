import type { Figure } from '../engine/Figure.js';
import {
  at,
  bobbing,
  breathing,
  group,
  paired,
  posed,
  ring,
  sized,
  spinning,
  swinging,
} from '../engine/joints.js';
import { blob, box, line, oval, polygon, star } from '../engine/shapes.js';
import type { PlantDrawing } from './looks.js';
import {
  cap,
  cracks,
  eye,
  face,
  FOLIAGE,
  mushroom,
  onStem,
  peaHead,
  puffer,
  recoiling,
  snout,
} from './plantParts.js';

const CACTUS = '#3fa85c';

const prickle = (x: number, y: number): Figure => at(x, y, star('#fff6c9ff', 4, 5, 1.2));

const MAGNET = group(
  line('#d8343a', 15, [-22, -40, -26, 2, 26, 2, 22, -40]),
  paired(box('#dfe4e8', 13, -52, 18, 14)),
);

export const FOG_PLANTS = {
  'sea-shroom': (look) =>
    bobbing(
      2,
      oval('#ffffff55', 0, -2, 34, 9),
      paired(line('#2f8a56', 4, [8, -6, 22, 4, 30, -8])),
      sized(0.72, puffer(look, '#d5f0dc', cap('#2fb5a0', '#c6fff0ff', 38))),
    ),
  plantern: (look) =>
    onStem(
      56,
      breathing(0.08, oval('#fff3a044', 0, -6, 48)),
      polygon('#ffe873', [-20, 18, -27, -28, 27, -28, 20, 18]),
      box('#5b8a34', -22, 16, 44, 7),
      polygon('#5b8a34', [-35, -26, 0, -48, 35, -26]),
      face(look, 0, -9, 'happy', 0.9),
    ),
  cactus: (look) =>
    swinging(
      3,
      recoiling(
        look,
        line(CACTUS, 13, [-12, -32, -36, -30, -34, -62]),
        line(CACTUS, 12, [12, -20, 36, -18, 36, -38]),
        snout(CACTUS, 18, -62, 0.8),
        blob(CACTUS, [-22, 2, -22, -50, -22, -98, 22, -98, 22, -50, 22, 2]),
        at(0, -98, ring(5, oval('#ff6f91', 0, -7, 4, 6))),
        eye(look, -6, -68),
        eye(look, 8, -68),
        prickle(-9, -42),
        prickle(8, -28),
        prickle(-7, -14),
        prickle(-34, -54),
      ),
    ),
  blover: (look) =>
    onStem(
      60,
      spinning(120, ring(3, blob('#43c463', [0, 0, -34, -30, -14, -54, 0, -36, 14, -54, 34, -30]))),
      oval('#a6e88a', 0, 0, 18),
      face(look, 0, -3, 'happy', 0.75),
    ),
  'split-pea': (look) =>
    onStem(
      56,
      posed({ x: -19, y: -4, width: -0.78, height: 0.78 }, peaHead(look, '#3fa535')),
      at(13, 0, sized(0.88, peaHead(look, '#7fd043'))),
    ),
  starfruit: (look) =>
    group(FOLIAGE, at(0, -44, swinging(8, recoiling(look, star('#ffd83d', 5, 48, 26), face(look, 0, -4))))),
  pumpkin: (look) =>
    breathing(
      0.015,
      blob('#f08a24', [-58, -58, -40, -38, 0, -32, 40, -38, 58, -58, 66, -10, 40, 10, -40, 10, -66, -10]),
      paired(
        line('#00000022', 3, [42, -36, 50, -14, 38, 4]),
        polygon('#5a2a08ff', [10, -17, 19, -29, 28, -17]),
      ),
      polygon('#5a2a08ff', [-22, -10, -11, -6, 0, -11, 11, -6, 22, -10, 12, 3, 0, -1, -12, 3]),
      posed({ x: 32, height: 0.6 }, cracks(look, 0, -62)),
    ),
  'magnet-shroom': (look) =>
    mushroom(
      look,
      '#e4d7ec',
      40,
      'happy',
      swinging(
        6,
        MAGNET,
        look.activity === 'recharging'
          ? box('#8b9096', -26, -68, 52, 15)
          : at(0, -54, breathing(0.3, star('#fff27aff', 4, 11, 3))),
      ),
    ),
} satisfies Record<string, PlantDrawing>;
