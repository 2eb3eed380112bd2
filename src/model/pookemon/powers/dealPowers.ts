import type { Random } from '../../core/Random.js';
import { itemAt } from '../../core/lists.js';
import { isUnknown, type PokemonDraft } from '../Scenario.js';
import { unspent } from './HeldPower.js';

/** Gives each power that nobody holds yet to a different unknown card, for as many as fit. */
export function dealPowers(
  powers: readonly string[],
  drafts: readonly PokemonDraft[],
  random: Random,
): readonly PokemonDraft[] {
  if (powers.length === 0) return drafts;
  const held: string[] = [];
  const unknown: number[] = [];
  drafts.forEach((draft, index) => {
    if (draft.power) held.push(draft.power.name);
    if (isUnknown(draft)) unknown.push(index);
  });
  const free = powers.filter((name) => !held.includes(name));

  const count = Math.min(free.length, unknown.length);
  const holders = random.sample(unknown, count);
  const dealt = [...drafts];
  random.sample(free, count).forEach((name, index) => {
    dealt[itemAt(holders, index)] = { power: unspent(name) };
  });
  return dealt;
}
