import type { PickupName, ShotName } from '../../../../../model/pvz/full/names.js';
import type { Figure } from '../engine/Figure.js';
import { at, bobbing, breathing, group, paired, posed, ring, spinning } from '../engine/joints.js';
import { blob, box, line, oval, polygon, star, times } from '../engine/shapes.js';

function ball(colour: string, radius: number): Figure {
  return group(oval(colour, 0, 0, radius), oval('#ffffff88', -radius / 3, -radius / 3, radius / 3.5));
}

export const SHOTS: Readonly<Record<ShotName, Figure>> = {
  pea: ball('#8be04a', 11),
  'snow-pea': group(oval('#d8f6ff77', -9, 0, 18, 9), ball('#8fe0ff', 11)),
  'fire-pea': group(blob('#ff7a1acc', [16, -18, 16, 18, -14, 12, -46, 0, -14, -12]), ball('#ffd23d', 11)),
  spore: group(oval('#d9a8ff88', -13, 2, 5), ball('#c07df0', 8)),
  spike: polygon('#e9f5c4', [-14, -4, 16, 0, -14, 4]),
  star: star('#ffe14d', 5, 15, 7),
  cabbage: group(ball('#9be066', 15), line('#2f7a2aaa', 2, [-10, 8, 2, 2, 4, -13])),
  kernel: oval('#ffe14d', 0, 0, 7, 9),
  butter: group(box('#ffe97a', -14, -9, 28, 18), box('#ffffff77', -10, -6, 18, 4)),
  melon: group(oval('#58b947', 0, 0, 24, 18), paired(line('#1f6b2aaa', 4, [6, -16, 18, 0, 6, 16]))),
  basketball: group(
    ball('#e8802a', 14),
    line('#4a2408ff', 1.5, [-14, 0, 14, 0]),
    line('#4a2408ff', 1.5, [0, -14, 0, 14]),
  ),
};

export const PICKUPS: Readonly<Record<PickupName, Figure>> = {
  sun: group(
    oval('#fff6a044', 0, 0, 46),
    spinning(36, star('#ffd22ecc', 10, 42, 24)),
    oval('#ffb81fff', 0, 0, 24),
    oval('#fff06aff', 0, 0, 21),
    oval('#ffffff99', -7, -8, 7, 5),
  ),
  coin: breathing(0.12, oval('#e0b030', 0, 0, 19), star('#fff3b0ff', 5, 12, 5)),
};

export function wheel(x: number, y: number, radius: number): Figure {
  const spokes = spinning(-90, star('#c9ced2ff', 4, radius * 0.7, radius * 0.25));
  return at(x, y, oval('#33363b', 0, 0, radius), spokes);
}

export const MOWER: Figure = group(
  line('#aab1b7', 4, [-20, -24, -40, -62, -50, -62]),
  box('#4a4f57', -12, -48, 26, 18),
  blob('#dc3a30', [-36, -6, -32, -38, 30, -36, 44, -6]),
  wheel(-20, -7, 11),
  wheel(24, -7, 11),
);

export const SHOVEL: Figure = posed(
  { angle: 35 },
  line('#a9773c', 7, [0, -40, 0, 6]),
  line('#a9773c', 7, [-10, -42, 10, -42]),
  blob('#c3cad0', [-18, 2, -18, 2, 18, 2, 18, 2, 18, 32, 0, 48, -18, 32]),
);

export const GRAVE: Figure = group(
  blob('#8d93a3', [-34, 4, -34, 4, -36, -88, 36, -88, 34, 4, 34, 4]),
  line('#4a4f5cff', 5, [0, -66, 0, -32]),
  line('#4a4f5cff', 5, [-12, -54, 12, -54]),
  oval('#57402a', 0, 0, 44, 10),
  oval('#4f7d3cff', -22, -12, 9, 5),
);

export const CRATER: Figure = group(oval('#5c4128', 0, -22, 54, 32), oval('#21160dff', 0, -19, 42, 22));

export const ICE: Figure = group(
  box('#d5f1fbdd', -64, -84, 128, 96),
  line('#ffffffff', 3, [-40, -20, -10, -56]),
  line('#ffffffff', 3, [10, -14, 34, -42]),
);

export const SHADOW: Figure = oval('#00000030', 0, 0, 36, 10);
export const RIPPLE: Figure = breathing(0.1, oval('#ffffff55', 0, 0, 42, 10));
export const FROST: Figure = polygon(
  '#bfeeffcc',
  [-36, 4, -30, -30, -16, -14, -4, -42, 10, -16, 26, -34, 36, 4],
);
export const MOUND: Figure = breathing(
  0.12,
  oval('#7a5330', 22, -6, 20, 10),
  oval('#8a6038', -6, -10, 28, 17),
  oval('#ffe873', -20, -22, 6),
);
export const SNORES: Figure = bobbing(
  4,
  ...times(2, (index) =>
    at(
      14 * index,
      -16 * index,
      polygon('#ffffffdd', [0, 0, 12, 0, 12, 3, 5, 10, 12, 10, 12, 13, 0, 13, 0, 10, 7, 3, 0, 3]),
    ),
  ),
);
export const MIST: Figure = group(...times(8, (index) => oval('#98a3c248', 0, 0, 116 - 6 * index)));

export const TROPHY: Figure = group(
  spinning(30, star('#fff3a055', 12, 190, 70)),
  paired(line('#e8b52c', 9, [36, -52, 84, -56, 66, -6, 26, 4])),
  box('#e8b52c', -9, 10, 18, 44),
  blob('#ffd23d', [-52, -70, -52, -70, 52, -70, 52, -70, 48, 26, -48, 26]),
  box('#7a5330', -40, 50, 80, 22),
  at(0, -28, ring(8, oval('#fffaf0', 0, -16, 6, 9)), oval('#c98638', 0, 0, 10)),
);
