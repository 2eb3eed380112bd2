import { Element } from '../cards/Element.js';
import { POKEMON_NAMES } from '../cards/names.js';
import { Pokemon } from '../cards/Pokemon.js';
import { RandomPokemonFactory } from '../cards/RandomPokemonFactory.js';
import type { Fighter } from '../powers/Fighter.js';
import { PoweredDealer } from '../powers/PoweredDealer.js';
import { elementOf } from './Affinity.js';
import { restoreFighter } from './cardSnapshots.js';
import { ATTACK, HEALTH } from './figures.js';
import { powerNamed } from './powers/catalogue.js';
import { isUnknown, type PokemonDraft } from './Scenario.js';
import { unspent } from './Snapshot.js';

const RANK_OF = new Map(POKEMON_NAMES.map((name, rank) => [name, rank]));

/** The factory of the game, which here draws only what the drafts of a scenario leave open. */
export class DraftFactory extends RandomPokemonFactory {
  /** One for each draft, in the same order. */
  public complete(drafts: readonly PokemonDraft[], powers: readonly string[]): Fighter[] {
    const dealt = this.withPowers(drafts, powers);
    const names = this.drawNames(dealt);
    return dealt.map((draft) => restoreFighter(this.make(draft.name ?? names.shift() ?? '', draft), draft));
  }

  /** Gives each power that nobody holds yet to a different card of which nothing is wished. */
  private withPowers(drafts: readonly PokemonDraft[], powers: readonly string[]): readonly PokemonDraft[] {
    const unknown = powers.length === 0 ? 0 : drafts.filter(isUnknown).length;
    if (unknown === 0) return drafts;
    const held = drafts.filter(({ power }) => power).map(({ power }) => power?.name);
    const free = powers.filter((name) => !held.includes(name));
    const drawn = PoweredDealer.drawPowers(free.map(powerNamed), unknown, this.chance);
    return drafts.map((draft) => {
      const power = isUnknown(draft) ? drawn.shift() : undefined;
      return power ? { power: unspent(power.name) } : draft;
    });
  }

  private drawNames(drafts: readonly PokemonDraft[]): string[] {
    const count = drafts.filter(({ name }) => name === undefined).length;
    if (count === 0) return [];
    const free: (string | null)[] = [...POKEMON_NAMES];
    for (const { name } of drafts) {
      const rank = name === undefined ? undefined : RANK_OF.get(name);
      if (rank !== undefined) free[rank] = null;
    }
    return this.chance.sample(
      free.filter((name) => name !== null),
      count,
    );
  }

  private make(name: string, draft: PokemonDraft): Pokemon {
    const { STEP } = RandomPokemonFactory;
    const leastHealth = Math.max(HEALTH.min, STEP * Math.ceil((draft.health ?? 0) / STEP));
    const maxHealth = draft.maxHealth ?? this.drawMultiple(leastHealth, HEALTH.max);
    const element = draft.affinity ? elementOf(draft.affinity) : this.chance.pick(Element.CYCLE);
    return new Pokemon(name, element, maxHealth, draft.attack ?? this.drawMultiple(ATTACK.min, ATTACK.max));
  }
}
