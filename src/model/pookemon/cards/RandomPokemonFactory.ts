import type { Chance } from '../../core/Chance.js';
import { Element } from './Element.js';
import { POKEMON_NAMES } from './names.js';
import { Pokemon } from './Pokemon.js';
import type { PokemonFactory } from './PokemonFactory.js';

/**
 * @pattern Factory ConcreteFactory
 * Draws each Pokémon's name, health, element and attack, and never gives a name twice.
 */
export class RandomPokemonFactory implements PokemonFactory {
  public static readonly MIN_HEALTH: number = 100;
  public static readonly MAX_HEALTH: number = 200;
  public static readonly MIN_ATTACK: number = 10;
  public static readonly MAX_ATTACK: number = 40;
  /** Health and attack are multiples of it. */
  public static readonly STEP: number = 10;

  public constructor(protected readonly chance: Chance) {}

  public create(count: number): Pokemon[] {
    return this.chance.sample(POKEMON_NAMES, count).map((name) => this.createNamed(name));
  }

  private createNamed(name: string): Pokemon {
    const health = this.drawMultiple(RandomPokemonFactory.MIN_HEALTH, RandomPokemonFactory.MAX_HEALTH);
    const element = this.chance.pick(Element.CYCLE);
    const attack = this.drawMultiple(RandomPokemonFactory.MIN_ATTACK, RandomPokemonFactory.MAX_ATTACK);
    return new Pokemon(name, element, health, attack);
  }

  /** From `min` to `max`, both included. */
  protected drawMultiple(min: number, max: number): number {
    const step = RandomPokemonFactory.STEP;
    return step * this.chance.between(min / step, max / step);
  }
}
