import type { ItemName } from '../../../../../model/pvz/full/items.js';
import type { Figure, Pose } from '../engine/Figure.js';
import { at, group, paired, posed, spinning, swinging, when } from '../engine/joints.js';
import { blob, box, line, oval, polygon, star, times } from '../engine/shapes.js';
import type { Wear } from './looks.js';

const STEEL = '#b4bcc4';

/** What a zombie wears on its head, holds in its hand, or sits on. Each is drawn around the point where it is attached. */
export type Mount = 'head' | 'hand' | 'ground';
export type Item = Readonly<{ mount: Mount; figure: Figure }>;

function item(mount: Mount, ...parts: Figure[]): Item {
  return { mount, figure: group(...parts) };
}

export const ITEMS: Readonly<Record<ItemName, Item>> = {
  cone: item(
    'head',
    polygon('#ff8420', [-21, -14, -3, -66, 5, -66, 23, -14]),
    polygon('#fff4e0ff', [-13, -34, -9, -46, 11, -46, 15, -34]),
    box('#f07010', -28, -17, 58, 7),
  ),
  bucket: item(
    'head',
    polygon(STEEL, [-27, -10, -20, -52, 22, -52, 29, -10]),
    line('#ffffff88', 4, [-14, -46, -18, -17]),
    line('#6d747cff', 2.5, [24, -14, 32, 24, 0, 24]),
  ),
  'football-helmet': item(
    'head',
    blob('#d42f35', [-30, -8, -26, -38, 30, -38, 34, 20, 8, 20, 4, -10]),
    line('#ffffffff', 4, [-18, -26, 8, -36, 24, -14]),
    line('#e8e8e8', 2.5, [10, 12, -34, 22, -30, 2]),
  ),
  'hard-hat': item(
    'head',
    blob('#f2c230', [-28, -10, -24, -42, 26, -42, 30, -10]),
    box('#f2c230', -32, -16, 62, 6),
    oval('#fffbd0', -20, -27, 7),
  ),
  balloon: item(
    'head',
    swinging(
      4,
      line('#eeeeeeff', 2, [22, 36, 30, 0, 24, -34]),
      oval('#e83a4a', 24, -58, 25, 28),
      oval('#ffffff77', 15, -69, 6, 8),
    ),
  ),
  newspaper: item(
    'hand',
    polygon('#ece8dc', [-26, -26, -2, -20, 20, -28, 20, 22, -2, 30, -26, 24]),
    box('#333333ff', -21, -17, 15, 7),
    box('#8899aaff', 2, -16, 14, 14),
    ...times(3, (index) => line('#777777ff', 2, [-21, 3 + 7 * index, 15, 3 + 7 * index])),
  ),
  door: item(
    'hand',
    box('#9fb0b877', -20, -44, 44, 112),
    ...times(4, (index) => line('#e0e8ec88', 1, [-11 + 9 * index, -44, -11 + 9 * index, 68])),
    ...[-44, 12, 68].map((y) => line('#8a6a48', 5, [-20, y, 24, y])),
    ...[-20, 24].map((x) => line('#8a6a48', 5, [x, -44, x, 68])),
    oval('#f2c230', -19, 20, 4),
  ),
  ladder: item(
    'hand',
    ...times(5, (index) => line(STEEL, 3, [-16, 22 * index - 36, 14, 22 * index - 36])),
    paired(line(STEEL, 5, [16, -50, 16, 66])),
  ),
  pole: item('hand', line('#e0c070', 4, [-58, 8, 20, -4, 104, -2])),
  pickaxe: item(
    'hand',
    line('#a9773c', 5, [4, 22, -6, -34]),
    blob(STEEL, [-38, -16, -38, -16, -8, -48, 28, -30, 28, -30, -6, -32]),
  ),
  'music-box': item(
    'hand',
    at(16, 4, spinning(360, line(STEEL, 3, [0, 0, 12, 0]))),
    box('#8a4fd0', -20, -14, 36, 36),
    at(-2, 4, star('#ffe14dff', 5, 13, 6)),
  ),
  'pogo-stick': item(
    'ground',
    line(STEEL, 4, [-26, 18, -26, -2]),
    line('#d8343a', 6, [-26, -2, -26, -76]),
    line('#33363b', 5, [-38, -76, -14, -76]),
    line('#33363b', 5, [-36, 0, 4, 0]),
  ),
  dolphin: item(
    'ground',
    swinging(
      4,
      polygon('#6f9fc4', [44, -22, 78, -50, 70, -24, 82, -8]),
      blob('#7fb0d6', [-84, -20, -56, -28, -44, -56, 20, -46, 62, -22, 10, -2, -50, -8]),
      oval('#22201cff', -46, -32, 3),
      polygon('#6f9fc4', [-22, -18, 2, 0, -2, -20]),
    ),
  ),
  sled: item(
    'ground',
    line(STEEL, 4, [-66, -12, -60, 0, -30, 0, 130, 0]),
    blob('#d8343a', [-78, -12, -44, -52, -20, -44, 130, -44, 136, -6, 100, -6, -40, -6]),
    line('#ffffffff', 5, [-46, -24, 118, -24]),
  ),
  imp: item(
    'head',
    at(
      -4,
      20,
      oval('#a8bd94', 46, -14, 14),
      oval('#fffbeaff', 39, -17, 4.5),
      oval('#22201cff', 38, -17, 2),
      polygon('#c8362e', [34, -23, 54, -44, 59, -19]),
      box('#8a6a48', 30, -3, 32, 34),
    ),
  ),
};

const DENTS: Readonly<Record<Mount, Pose>> = {
  head: { x: 2, y: -28 },
  hand: { x: -4, y: 0 },
  ground: { x: -20, y: -26 },
};

/** The item, if it is attached there, with the marks of the blows that it has taken. */
export function itemOn(mount: Mount, name: ItemName | null, wear: Wear = 0): Figure {
  if (name === null || ITEMS[name].mount !== mount) return group();
  const dent = star('#2a2420cc', 5, 10, 4);
  const dents = posed(
    DENTS[mount],
    when(wear > 0, at(6, 4, dent)),
    when(wear > 1, at(-7, -9, dent), at(-12, 9, dent)),
  );
  return group(ITEMS[name].figure, dents);
}
