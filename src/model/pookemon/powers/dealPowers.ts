import type { Random } from '../../core/Random.js';
import { itemAt } from '../../core/lists.js';
import type { PokemonDraft } from '../Scenario.js';
import { unspent } from './HeldPower.js';

/** Gives each power that nobody holds yet to a different card of which nothing is wished, for as many as fit. */
export function dealPowers(
  powers: readonly string[],
  drafts: readonly PokemonDraft[],
  random: Random,
): readonly PokemonDraft[] {
  if (powers.length === 0) return drafts;
  const held = new Set(drafts.map((draft) => draft.power?.name));
  const free = powers.filter((name) => !held.has(name));
  const blanks = [...drafts.keys()].filter((index) => Object.keys(itemAt(drafts, index)).length === 0);

  const count = Math.min(free.length, blanks.length);
  const holders = random.sample(blanks, count);
  const dealt = [...drafts];
  random.sample(free, count).forEach((name, index) => {
    dealt[itemAt(holders, index)] = { power: unspent(name) };
  });
  return dealt;
}
