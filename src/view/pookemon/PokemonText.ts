import { Element } from '../../model/pookemon/cards/Element.js';
import type { ReadonlyPokemon } from '../../model/pookemon/cards/ReadonlyPokemon.js';

/** Writes a Pokémon on one line, in columns that line up. */
export class PokemonText {
  private static readonly ELEMENTS: Readonly<Record<string, string>> = {
    earth: 'Terre',
    water: 'Eau',
    fire: 'Feu',
    air: 'Air',
  };

  public describe(pokemon: ReadonlyPokemon): string {
    const health = `${pokemon.health}/${pokemon.maxHealth}`.padStart(7);
    return `${pokemon.name.padEnd(11)} ${this.elementOf(pokemon).padEnd(6)} ${health} PV  attaque ${pokemon.attack}`;
  }

  /** Which element beats which. */
  public cycle(): string {
    const names = Element.CYCLE.map((element) => this.nameOf(element));
    return [...names, names[0]].join(' > ');
  }

  protected elementOf(pokemon: ReadonlyPokemon): string {
    return this.nameOf(pokemon.element);
  }

  protected nameOf(element: Element): string {
    return PokemonText.ELEMENTS[element.name] ?? element.name;
  }
}
