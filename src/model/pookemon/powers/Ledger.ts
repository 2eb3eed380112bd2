import { Observable } from '../../../patterns/observer/Observable.js';
import type { ReadonlyPokemon } from '../cards/ReadonlyPokemon.js';
import type { Fighter } from './Fighter.js';
import type { PowerEvent } from './PowerEvent.js';

/**
 * The record that Phase 2 keeps beside the table: a `Fighter` for each card. So the cards stay those of Phase 1.
 *
 * @pattern Observer ConcreteSubject
 * Announces what powers and effects do, for which the board has no event.
 */
export class Ledger extends Observable<PowerEvent> {
  /**
   * By name: no two Pokémon of a game share one.
   * @composition
   */
  private readonly fighters: Map<string, Fighter> = new Map();

  public constructor(fighters: readonly Fighter[]) {
    super();
    for (const fighter of fighters) this.fighters.set(fighter.pokemon.name, fighter);
  }

  public fighter(pokemon: ReadonlyPokemon): Fighter {
    const fighter = this.fighters.get(pokemon.name);
    if (fighter === undefined) throw new Error(`${pokemon.name} is not in this game`);
    return fighter;
  }

  public fightersOf(pokemons: readonly ReadonlyPokemon[]): Fighter[] {
    return pokemons.map((pokemon) => this.fighter(pokemon));
  }

  public announce(event: PowerEvent): void {
    this.notify(event);
  }
}
