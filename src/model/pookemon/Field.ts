import type { Pokemon } from './Pokemon.js';

/** A player's row of slots. A slot keeps its position, and stays empty until something is placed on it. */
export class Field {
  public constructor(
    /** @aggregation */
    private readonly occupants: (Pokemon | null)[],
  ) {}

  public get slots(): readonly (Pokemon | null)[] {
    return this.occupants;
  }

  /** `null` for an empty slot, and for one that does not exist. */
  public at(slot: number): Pokemon | null {
    return this.occupants[slot] ?? null;
  }

  /** For a slot that cannot be empty. */
  public occupant(slot: number): Pokemon {
    const pokemon = this.occupants[slot];
    if (!pokemon) throw new RangeError(`Slot ${slot} is empty`);
    return pokemon;
  }

  public pokemons(): Pokemon[] {
    return this.occupants.filter((occupant) => occupant !== null);
  }

  public isEmpty(): boolean {
    return this.occupants.every((occupant) => occupant === null);
  }

  public hasEmptySlot(): boolean {
    return this.occupants.includes(null);
  }

  /** Fills a slot, by default the first empty one, and returns it. */
  public place(pokemon: Pokemon, slot = this.occupants.indexOf(null)): number {
    this.occupants[slot] = pokemon;
    return slot;
  }

  public remove(pokemon: Pokemon): void {
    this.occupants[this.occupants.indexOf(pokemon)] = null;
  }

  /** Returns the new slot, which is the last. */
  public addSlot(): number {
    return this.occupants.push(null) - 1;
  }

  /** The others close ranks, in the same order. */
  public removeWithSlot(pokemon: Pokemon): void {
    this.occupants.splice(this.occupants.indexOf(pokemon), 1);
  }
}
