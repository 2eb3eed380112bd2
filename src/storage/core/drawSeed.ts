/** Short enough to read off the screen and type again. */
const MAX_DRAWN_SEED = 999_999;

/** The seed of a game for which the user gave none. */
export function drawSeed(): number {
  return 1 + Math.floor(Math.random() * MAX_DRAWN_SEED);
}
