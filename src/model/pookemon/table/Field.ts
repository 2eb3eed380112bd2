import type { Pokemon } from '../cards/Pokemon.js';

/** A player's row of slots, counted from 0. A slot keeps its position: when its Pokémon leaves, it is empty. */
export class Field {
  public static readonly SLOTS: number = 3;

  /** @aggregation @atMost SLOTS */
  protected readonly occupants: (Pokemon | null)[] = new Array<null>(Field.SLOTS).fill(null);

  /** `null` is an empty slot. */
  public get slots(): readonly (Pokemon | null)[] {
    return this.occupants;
  }

  public pokemons(): Pokemon[] {
    return this.occupants.filter((occupant) => occupant !== null);
  }

  /** `null` for an empty slot, and for one that does not exist. */
  public at(slot: number): Pokemon | null {
    return this.occupants[slot] ?? null;
  }

  public slotOf(pokemon: Pokemon): number {
    return this.occupants.indexOf(pokemon);
  }

  public isEmpty(): boolean {
    return this.occupants.every((occupant) => occupant === null);
  }

  public hasEmptySlot(): boolean {
    return this.occupants.includes(null);
  }

  public firstEmptySlot(): number {
    return this.occupants.indexOf(null);
  }

  public place(pokemon: Pokemon, slot: number): void {
    if (this.occupants[slot] !== null) throw new Error(`Slot ${slot} is not free`);
    this.occupants[slot] = pokemon;
  }

  public remove(pokemon: Pokemon): void {
    this.occupants[this.slotOf(pokemon)] = null;
  }
}
