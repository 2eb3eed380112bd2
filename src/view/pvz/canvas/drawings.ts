// Each drawing is SVG, around the middle of a tile of 128 pixels.

const disc = (x: number, y: number, radius: number, colour: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;
const shape = (path: string, colour: string): string => `<path d="${path}" fill="${colour}"/>`;
const eyes = (x: number, y: number): string => disc(x - 9, y, 3, 'black') + disc(x + 9, y, 3, 'black');

const STEM =
  shape('M-4 0h8v44h-8Z', '#3c8d2f') +
  shape('M0 46q-22-26-36-2q18 12 36 2q18 10 36-2q-14-24-36 2', '#4caf3a');
const shooter = (colour: string): string =>
  STEM +
  shape('M10-30h34v26h-34Z', colour) +
  disc(0, -18, 25, colour) +
  shape('M42-32a7 15 0 1 1 0 30a7 15 0 1 1 0-30', '#1d3b17') +
  disc(6, -25, 4, 'black');

const ZOMBIE =
  shape('M-14 14h30l6 40h-14l-6-26l-8 26h-14Z', '#3f4f8f') +
  shape('M-16-24h34v44h-34Z', '#7a5a3a') +
  shape('M4-16h-46v11h46Z', '#9db88a') +
  disc(-4, -42, 22, '#9db88a') +
  disc(-16, -46, 6, 'white') +
  disc(-1, -46, 7, 'white') +
  shape('M-18-32h20v5h-20Z', '#4a1515');

/** By the name of an object, or of one of its looks, which is drawn over it. */
export const DRAWINGS: Readonly<Record<string, string>> = {
  peashooter: shooter('#7ccf3f'),
  'snow-pea': shooter('#8fd8f5'),
  repeater: shape('M-16-34l-26-12l12 22l-14 14l26 2Z', '#2c6e22') + shooter('#4da832'),
  sunflower: STEM + disc(0, -16, 34, '#ffd52e') + disc(0, -16, 21, '#a8672a') + eyes(0, -20),
  'cherry-bomb':
    shape('M-20 0l22-44l22 48l-22-36Z', '#3c8d2f') +
    disc(-20, 14, 26, '#d61f26') +
    disc(22, 20, 26, '#e8353b') +
    eyes(22, 16),
  'wall-nut': shape('M0-42c48 0 48 92 0 92s-48-92 0-92', '#c48f4a') + eyes(6, -6),
  'potato-mine': disc(0, 2, 8, 'red') + shape('M-36 46a36 38 0 0 1 72 0Z', '#c9a05f') + eyes(0, 28),
  chomper:
    STEM + shape('M0-16l38-22a40 34 0 1 0 0 42Z', '#9440b8') + shape('M8-20l8 6l2-12l8 6l2-12Z', 'white'),
  normal: ZOMBIE,
  conehead: ZOMBIE,
  buckethead: ZOMBIE,
  flag: shape('M-42-84h4v80h-4Z', '#5a3a1a') + shape('M-38-84h46v24h-46Z', '#c62828') + ZOMBIE,
  pea: disc(24, -17, 10, '#8be04a'),
  icy: disc(24, -17, 10, '#b5ecff'),
  sun: disc(0, 0, 36, '#fff59dcc') + disc(0, 0, 23, '#ffd600'),
  mower:
    shape('M-44-14l4-3l24 30l-4 3Z', '#555') +
    shape('M-26 6h56v24h-56Z', '#d32f2f') +
    disc(-14, 34, 11, '#222') +
    disc(20, 34, 11, '#222'),
  shovel: shape('M-4-48h8v60h-8Z', '#8d6e63') + shape('M-20 6h40v24l-20 22l-20-22Z', '#b0bec5'),
  cone: shape('M-28-56l24-40l24 40Z', '#ff8a1f'),
  bucket: shape('M-28-52l6-36h36l6 36Z', '#b0bec5'),
  chilled: disc(-4, -42, 23, '#64c8ff99'),
  arming: shape('M-42 48a42 44 0 0 1 84 0Z', '#6d4c2f'),
  chewing: disc(2, -17, 36, '#9440b8'),
  bitten: shape('M-10-16l10 14l-8 10l12 16l-4-16l8-10Z', '#4e342e'),
  blast: disc(0, -8, 54, '#ff6d00cc') + disc(0, -8, 32, '#ffee58'),
};
