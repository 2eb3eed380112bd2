import type { Random } from '../core/Random.js';
import type { Pokemon } from './Pokemon.js';

/** Pokémon kept in order, off the field: a deck, a hand or a discard pile. */
export class Pile {
  public constructor(
    /** @aggregation */
    private readonly pokemons: Pokemon[],
  ) {}

  public get cards(): readonly Pokemon[] {
    return this.pokemons;
  }

  public get size(): number {
    return this.pokemons.length;
  }

  public add(pokemon: Pokemon): void {
    this.pokemons.push(pokemon);
  }

  public shuffle(random: Random): void {
    this.pokemons.splice(0, this.size, ...random.shuffle(this.pokemons));
  }

  /** `null` if the pile has no card of that name. */
  public take(name: string): Pokemon | null {
    if (this.pokemons[0]?.name === name) return this.pokemons.shift() ?? null; // The usual case, and the quickest.
    const index = this.pokemons.findIndex((pokemon) => pokemon.name === name);
    return index === -1 ? null : (this.pokemons.splice(index, 1)[0] ?? null);
  }
}
