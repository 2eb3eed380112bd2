import { injectable } from 'inversify';
import { itemAt } from '../core/lists.js';
import type { Random } from '../core/Random.js';
import { ELEMENTS } from './Affinity.js';
import { ATTACK, HEALTH, STEP } from './figures.js';
import { POKEMON_NAMES } from './names.js';
import { Pokemon } from './Pokemon.js';
import type { PokemonFactory, PokemonOrder } from './PokemonFactory.js';
import type { PokemonDraft } from './Scenario.js';

/**
 * @pattern Factory ConcreteFactory
 * Draws each Pokémon's name, health, attack and affinity uniformly, and never gives a name twice.
 */
@injectable()
export class RandomPokemonFactory implements PokemonFactory {
  public create({ drafts, random }: PokemonOrder): Pokemon[] {
    const wished = new Set(drafts.map((draft) => draft.name).filter((name) => name !== undefined));
    const unused = POKEMON_NAMES.filter((name) => !wished.has(name));
    const names = random.sample(unused, drafts.length - wished.size);
    let nextName = 0;
    return drafts.map((draft) => this.complete(draft, draft.name ?? itemAt(names, nextName++), random));
  }

  private complete(draft: PokemonDraft, name: string, random: Random): Pokemon {
    const leastHealth = Math.max(HEALTH.min, draft.health ?? 0);
    const maxHealth = draft.maxHealth ?? this.drawMultiple(leastHealth, HEALTH.max, random);
    return new Pokemon({
      name,
      affinity: draft.affinity ?? random.pick(ELEMENTS),
      attack: draft.attack ?? this.drawMultiple(ATTACK.min, ATTACK.max, random),
      maxHealth,
      health: draft.health ?? maxHealth,
      attacksMade: draft.attacksMade ?? 0,
      power: draft.power,
      effects: draft.effects,
    });
  }

  private drawMultiple(min: number, max: number, random: Random): number {
    return STEP * random.between(Math.ceil(min / STEP), max / STEP);
  }
}
