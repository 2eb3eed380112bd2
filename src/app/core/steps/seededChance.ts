import { Chance } from '../../../model/core/Chance.js';

const MAX_SEED = 2 ** 32 - 1;

/** From the number after `--seed`, or else one at random. It is shown, so that the game can be played again. */
export function seededChance(title: string): Chance {
  const words = process.argv.slice(2).join(' ');
  const typed = /^--seed[ =](\d+)$/.exec(words)?.[1];
  const seed = words === '' ? Math.floor(Math.random() * 1_000_000) : Number(typed);

  if (Number.isNaN(seed) || seed > MAX_SEED) {
    console.error(`La seule option est --seed N, où N est un entier de 0 à ${MAX_SEED}.`);
    process.exit(2);
  }
  console.log(`${title}, graine ${seed}`);
  return Chance.fromSeed(seed);
}
