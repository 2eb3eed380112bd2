import type { BonusType } from '../../../model/pacman/bonus/BonusType.js';

/** An SVG path around the origin, which is filled unless it has a line width. */
export type Stroke = readonly [colour: string, path: string, lineWidth?: number];

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const discs = (radius: number, ...centres: (readonly [number, number])[]): string =>
  centres.map(([x, y]) => disc(x, y, radius)).join('');

const RED = '#ff0000';
const GREEN = '#00e000';
const BROWN = '#de9751';
const WHITE = '#dedeff';
const YELLOW = '#ffff00';

export const FRUIT: Readonly<Record<BonusType, readonly Stroke[]>> = {
  cherry: [
    [RED, disc(-3.2, 2, 3)],
    ['black', disc(2.2, 3.4, 3.7)],
    [RED, disc(2.2, 3.4, 3)],
    [BROWN, 'M-2.6 0Q0-4.5 5.5-5.3Q2.5-2.5 2.2 1.4', 1],
    [WHITE, 'M-5 2l1 1.2M.4 3.6l1 1.2', 0.9],
  ],
  strawberry: [
    [RED, 'M0 6.3C-8 2-6.5-5 0-3.8C6.5-5 8 2 0 6.3'],
    [GREEN, 'M-4.2-4.6H4.2L2.4-2.4L1.2-3L0-1.4L-1.2-3L-2.4-2.4Z'],
    [WHITE, 'M0-6V-4.4', 1],
    [
      WHITE,
      discs(0.5, [-3.5, -0.8], [3.4, -0.6], [-1.2, 0.8], [1.4, 0.8], [-2.4, 2.6], [2.4, 2.7], [0, 3.8]),
    ],
  ],
  peach: [
    ['#ffb851', disc(0, 1.4, 5.2)],
    [BROWN, 'M0-2.4V-5', 1.2],
    [GREEN, 'M0-4.4Q2.5-7.6 5.8-5Q3-2.6 0-4.4'],
  ],
  apple: [
    [RED, 'M0-3C8-7 7.5 8 0 5.4C-7.5 8-8-7 0-3'],
    [BROWN, 'M0-2.4Q0-5 1.5-6', 1.1],
    [WHITE, 'M3.8 .5Q3.8 2.4 2.6 3.4', 0.9],
  ],
  grapes: [
    ['#47dd47', discs(1.75, [-3.6, -1.8], [0, -1.8], [3.6, -1.8], [-1.8, 1.4], [1.8, 1.4], [0, 4.6])],
    [BROWN, 'M0-3.4V-5.6M-2.6-5.8H2.6', 1.1],
  ],
  galaxian: [
    ['#2121ff', 'M-5.5-4.5V0L-1.5 3.5V0ZM5.5-4.5V0L1.5 3.5V0Z'],
    [YELLOW, 'M0-4L4.2-1L.6 1.6V6H-.6V1.6L-4.2-1Z'],
    [RED, 'M0-6L3.6-1.8L0-3L-3.6-1.8Z'],
  ],
  bell: [
    ['#47b8ff', 'M-4.6 4H4.6V6H-4.6Z'],
    [WHITE, disc(1, 5, 1.4)],
    [YELLOW, 'M-5.8 4.2C-5.8-2-3.5-5.8 0-5.8S5.8-2 5.8 4.2Z'],
    ['black', 'M-3.4 1.5Q-3.4-2-1.6-3.4', 0.8],
  ],
  key: [
    ['#47b8ff', 'M-3.6-5L-1.6-6.4H1.6L3.6-5V-1.4H-3.6Z'],
    ['black', 'M-1.4-4.6H1.4', 1],
    [WHITE, 'M-1-1V5L0 6L1 5V3.6H2M1-1V1.6H2', 1],
  ],
};
