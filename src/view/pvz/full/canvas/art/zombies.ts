import type { ZombieName } from '../../../../../model/pvz/full/names.js';
import type { Figure, Pose } from '../engine/Figure.js';
import { at, breathing, group, posed, swinging } from '../engine/joints.js';
import { blob, box, line, oval, polygon, star, times } from '../engine/shapes.js';
import type { ZombieDrawing } from './looks.js';
import { BOBSLED, CATAPULT, ZOMBONI } from './vehicles.js';
import { type Outfit, SKIN, zombieBody } from './zombieBody.js';

/** `build` stretches the shared body. */
function dressed(outfit: Outfit, build: Pose = {}): ZombieDrawing {
  return (look) => posed(build, zombieBody(outfit, look));
}

const stripes = (colour: string): Figure =>
  group(...times(3, (index) => line(colour, 4, [-13, 12 * index - 34, 14, 12 * index - 34])));
const mop = (colour: string): Figure => blob(colour, [-30, -12, -24, -40, 26, -42, 36, 6, 18, 4, 12, -18]);
const band = (colour: string): Figure => line(colour, 5, [-23, -17, 0, -20, 24, -14]);
const dungarees = (colour: string): Figure =>
  polygon(colour, [-15, 4, -10, -44, -6, -26, 8, -26, 11, -46, 16, 4]);

const TUFT = group(
  line('#3a3a30ff', 1.5, [0, -26, 2, -36, 9, -37]),
  line('#3a3a30ff', 1.5, [8, -25, 13, -32, 19, -30]),
);
const GLASSES = group(
  oval('#22201cff', -17, -4, 8, 6),
  oval('#22201cff', -1, -4, 9, 7),
  line('#22201cff', 2, [0, -6, 24, -8]),
);
const MASK = group(
  band('#33363b'),
  oval('#9fe6ff99', -9, -4, 18, 11),
  line('#ff8420', 4, [-6, 15, 26, 18, 22, -20, 22, -46]),
);
const DUCK = group(
  oval('#ffd52e', 0, -4, 33, 11),
  oval('#ffd52e', -34, -20, 11),
  polygon('#ff8420', [-43, -23, -55, -18, -43, -15]),
  oval('#22201cff', -37, -23, 2),
);
const FLAG = group(
  line('#a9773c', 3, [0, 18, 0, -84]),
  at(
    0,
    -82,
    swinging(
      6,
      polygon('#c8362e', [0, 0, -50, 2, -42, 16, -52, 32, 0, 32]),
      oval('#ffc2d0', -22, 16, 12, 9),
      line('#c8362eff', 1.5, [-29, 14, -22, 21, -20, 10, -14, 17]),
    ),
  ),
);
const JESTER = group(
  polygon('#8a4fd0', [-24, -16, -36, -46, -8, -32, 2, -58, 12, -32, 38, -44, 25, -14]),
  oval('#ffe14d', -36, -46, 4),
  oval('#ffe14d', 2, -58, 4),
  oval('#ffe14d', 38, -44, 4),
  oval('#e83a4a', -24, 4, 5),
);

/** The neighbour in a cardigan, who is also under the cone, the bucket and the rest. */
const NEIGHBOUR: Outfit = {
  shirt: '#7a6a9c',
  trousers: '#6b5a44',
  hair: TUFT,
  chest: group(
    polygon('#ece8dcff', [-11, -45, 5, -46, -5, -22]),
    oval('#f2c230ff', -5, -16, 2),
    oval('#f2c230ff', -5, -7, 2),
  ),
};

const GIANT: Outfit = {
  shirt: '#8a5a3c',
  trousers: '#3f5578',
  chest: dungarees('#3f5578'),
  hair: line('#22201cff', 4, [-24, -14, -10, -9, 8, -16]),
  held: group(
    line('#7a5330', 9, [4, 14, -10, -52]),
    posed({ x: -11, y: -56, angle: -12 }, box('#8d93a3', -20, -13, 40, 26)),
  ),
};

const YETI: Outfit = {
  shirt: '#eef4f8',
  trousers: '#eef4f8',
  skin: '#9cc4dc',
  hair: polygon(
    '#eef4f8',
    [
      -28, -12, -26, -32, -14, -28, -6, -42, 4, -31, 18, -38, 21, -25, 34, -18, 28, -6, 34, 10, 14, 24, 12,
      -14,
    ],
  ),
  chest: at(0, -20, star('#eef4f8', 11, 29, 22)),
};

export const ZOMBIES: Readonly<Record<ZombieName, ZombieDrawing>> = {
  normal: dressed(NEIGHBOUR),
  flag: dressed({ ...NEIGHBOUR, held: FLAG }),
  conehead: dressed(NEIGHBOUR),
  'pole-vaulting': dressed({
    shirt: '#e8e4d8',
    trousers: '#d8343a',
    hair: group(mop('#e0c070'), band('#d8343a')),
    chest: box('#3f78d0ff', -10, -30, 18, 16),
  }),
  buckethead: dressed(NEIGHBOUR),

  newspaper: (look) =>
    zombieBody(
      {
        shirt: '#8c3f4a',
        trousers: '#d9c9e8',
        skin: look.armour === null ? '#d89a84' : SKIN,
        hair: group(oval('#e8e8e8', 20, -10, 9, 12), line('#e8e8e8', 4, [-22, 7, -10, 3, 2, 8])),
        chest: line('#f2c230', 3, [-15, -8, 16, -8]),
      },
      look,
    ),
  'screen-door': dressed({ ...NEIGHBOUR, shirt: '#4f8a7c' }),
  football: dressed({
    shirt: '#d42f35',
    trousers: '#e8e4d8',
    chest: group(oval('#d42f35', 2, -42, 27, 13), line('#ffffffff', 4, [-6, -24, 6, -24, 6, -24, -1, -6])),
  }),
  dancing: dressed({
    shirt: '#f4f0ff',
    trousers: '#f4f0ff',
    hair: group(oval('#3a2a24', 6, -30, 33, 21), GLASSES),
    chest: at(-3, -26, star('#f2c230', 5, 10, 5)),
  }),
  'backup-dancer': dressed({
    shirt: '#ee58b4',
    trousers: '#4a3a8c',
    hair: group(mop('#8a4a24'), band('#4fd6e8')),
    chest: stripes('#ffe14dff'),
  }),

  'ducky-tube': dressed({ ...NEIGHBOUR, chest: at(0, -8, DUCK) }),
  snorkel: dressed({
    shirt: '#e8a23a',
    trousers: '#2c3540',
    hair: MASK,
    chest: box('#b4bcc4', 15, -44, 13, 36),
  }),
  zomboni: ZOMBONI,
  bobsled: BOBSLED,
  'dolphin-rider': dressed({
    shirt: '#2c3540',
    trousers: '#2c3540',
    hair: mop('#2f8fd6'),
    chest: line('#4fd6e8ff', 5, [-8, -42, 8, -20, -6, 2]),
  }),

  'jack-in-the-box': dressed({
    shirt: '#f2e8c8',
    trousers: '#8a4fd0',
    hair: JESTER,
    chest: stripes('#d8343aff'),
  }),
  balloon: dressed({
    shirt: '#9c6a3c',
    trousers: '#55606b',
    hair: group(mop('#6b4526'), oval('#9fe6ff', -14, -21, 7), oval('#9fe6ff', 1, -23, 7)),
    chest: line('#f4f0ff', 6, [-12, -42, 14, -44, 32, -34]),
  }),
  digger: dressed({
    shirt: '#b8483a',
    trousers: '#3f5578',
    hair: blob('#6b5a44', [-24, 18, 14, 14, -6, 42]),
    chest: dungarees('#3f5578'),
  }),
  pogo: dressed({
    shirt: '#3fae6a',
    trousers: '#e8a23a',
    hair: group(
      blob('#3f78d0', [-26, -14, -20, -38, 24, -38, 28, -14]),
      at(2, -38, breathing(0.7, oval('#e83a4a', 0, 0, 14, 3))),
    ),
    chest: stripes('#ffffffff'),
  }),
  yeti: dressed(YETI, { width: 1.45, height: 1.2 }),

  bungee: dressed({
    shirt: '#e8d23a',
    trousers: '#33363b',
    hair: polygon('#e83a4a', [-16, -22, -14, -46, -4, -28, 4, -50, 10, -28, 22, -42, 22, -18]),
    chest: group(line('#33363bff', 4, [-12, -42, 14, -2]), line('#33363bff', 4, [12, -44, -13, -2])),
  }),
  ladder: dressed({
    shirt: '#5a9ad0',
    trousers: '#ece8dc',
    hair: group(
      blob('#ece8dc', [-26, -12, -22, -38, 24, -38, 28, -12]),
      line('#ece8dc', 4, [-38, -15, -10, -17]),
    ),
    chest: dungarees('#ece8dc'),
  }),
  catapult: CATAPULT,
  gargantuar: dressed(GIANT, { width: 1.8, height: 1.5 }),
  imp: dressed(
    { shirt: '#c8362e', trousers: SKIN, hair: polygon('#c8362e', [-22, -18, 16, -58, 26, -14]) },
    { width: 0.62, height: 0.62 },
  ),
};
