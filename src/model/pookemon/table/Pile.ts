import type { Pokemon } from '../cards/Pokemon.js';

/** Pokémon kept in order, off the field: a deck, a hand or a discard pile. */
export class Pile {
  /** @aggregation */
  private readonly pokemons: Pokemon[];

  public constructor(pokemons: readonly Pokemon[] = []) {
    this.pokemons = [...pokemons];
  }

  /** From the top card down. */
  public get cards(): readonly Pokemon[] {
    return this.pokemons;
  }

  public get size(): number {
    return this.pokemons.length;
  }

  /** Under the others. */
  public add(pokemon: Pokemon): void {
    this.pokemons.push(pokemon);
  }

  public remove(pokemon: Pokemon): void {
    const position = this.pokemons.indexOf(pokemon);
    if (position === -1) throw new Error(`${pokemon.name} is not in this pile`);
    this.pokemons.splice(position, 1);
  }
}
