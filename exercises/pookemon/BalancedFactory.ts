import { Pokemon } from '../../src/model/pookemon/cards/Pokemon.js';
import { RandomPokemonFactory } from '../../src/model/pookemon/cards/RandomPokemonFactory.js';

/** Each point of attack costs three of health. */
export class BalancedFactory extends RandomPokemonFactory {
  public override create(count: number): Pokemon[] {
    return super
      .create(count)
      .map(({ name, element, attack }) => new Pokemon(name, element, 230 - 3 * attack, attack));
  }
}
