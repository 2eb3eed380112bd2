/** The names that `--rules` accepts. */
export const VARIANTS = [
  'one-round',
  'official',
  'free-pass',
  'stacking',
  'seven-zero',
  'draw-until-playable',
  'jump-in',
  'forced-play',
  'no-bluff',
] as const;

export type Variant = (typeof VARIANTS)[number];

export const CONFLICTS: readonly (readonly [Variant, Variant])[] = [
  ['official', 'no-bluff'], // One settles a challenge, and the other has none.
  ['free-pass', 'draw-until-playable'], // One never makes a player draw, and the other does until they play.
];
