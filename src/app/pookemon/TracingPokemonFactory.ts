import type { Pokemon } from '../../model/pookemon/Pokemon.js';
import type { PokemonFactory, PokemonOrder } from '../../model/pookemon/PokemonFactory.js';
import type { PookemonSeatView } from '../../model/pookemon/PookemonSeatView.js';
import type { PookemonTypes } from '../../model/pookemon/PookemonTypes.js';
import type { Product } from '../../view/core/explain/Trace.js';
import type { CardText } from '../../view/pookemon/board/CardText.js';
import { className } from '../core/explain/className.js';
import type { Tracer } from '../core/explain/Tracer.js';

/** A decorator around the real factory, which reports each Pokémon that it makes. */
export class TracingPokemonFactory implements PokemonFactory {
  public constructor(
    private readonly factory: PokemonFactory,
    private readonly tracer: Tracer,
    private readonly text: CardText,
  ) {}

  public create(order: PokemonOrder): Pokemon[] {
    const pokemons = this.factory.create(order);
    for (const pokemon of pokemons) {
      this.tracer.notify({
        kind: 'creation',
        by: className(this.factory),
        product: this.product(pokemon),
      });
    }
    return pokemons;
  }

  private product(pokemon: Pokemon): Product<PookemonTypes> {
    const { name, attack, maxHealth } = pokemon;
    return {
      id: name,
      description: this.text.summary(pokemon),
      // The figures too: a save that began as a scenario may hold another Pokémon of the same name.
      isVisibleIn: (view: PookemonSeatView) =>
        [...view.hand, ...view.allies, ...view.enemies].some(
          (seen) => seen?.name === name && seen.attack === attack && seen.maxHealth === maxHealth,
        ),
    };
  }
}
