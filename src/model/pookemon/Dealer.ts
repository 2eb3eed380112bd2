import { inject, injectable } from 'inversify';
import { itemAt } from '../core/lists.js';
import type { Random } from '../core/Random.js';
import { FIELD_SLOTS } from './figures.js';
import { Phase } from './Phase.js';
import { POKEMON_FACTORY, type PokemonFactory } from './PokemonFactory.js';
import { type PlayerDraft, type PokemonDraft, type Scenario, unknownCards } from './Scenario.js';
import type { PlayerSnapshot, PokemonSnapshot, Snapshot } from './Snapshot.js';

/**
 * Sets the table.
 *
 * @pattern Factory Client
 * Orders the Pokémon of both players at once, and lays them out without knowing how they were drawn.
 */
@injectable()
export class Dealer {
  public constructor(@inject(POKEMON_FACTORY) private readonly factory: PokemonFactory) {}

  /** The first player is drawn at random. The second has one card more, to make up for it. */
  public newGame(deckSize: number, random: Random): Snapshot {
    const firstSeat = random.between(0, 1);
    const players = [0, 1].map((seat) => ({
      deck: unknownCards(seat === firstSeat ? deckSize : deckSize + 1),
    }));
    return this.complete({ phase: Phase.Deal, turn: 0, firstSeat, activeSeat: firstSeat, players }, random);
  }

  /** Fills the holes of a scenario. Unless it says otherwise, seat 0 is about to start turn 1. */
  public complete(scenario: Scenario, random: Random): Snapshot {
    const { phase = Phase.Draw, turn = 1, activeSeat = 0, attacks = 0 } = scenario;
    const { firstSeat = turn % 2 === 1 ? activeSeat : 1 - activeSeat } = scenario;
    const { lastEliminationTurn = Math.max(0, turn - 1) } = scenario;
    const players = this.layOut(scenario.players, random);
    const state = scenario.random ?? random.state();
    return { phase, turn, activeSeat, firstSeat, lastEliminationTurn, attacks, players, random: state };
  }

  private layOut(players: readonly PlayerDraft[], random: Random): PlayerSnapshot[] {
    const pokemons = this.factory.create({
      drafts: players.flatMap((player) => this.draftsOf(player)),
      random,
    });
    let dealt = 0;
    const next = (): PokemonSnapshot => itemAt(pokemons, dealt++).snapshot();
    return players.map(({ field = [], hand = [], deck = [], discard = [] }) => ({
      field: Array.from({ length: Math.max(FIELD_SLOTS, field.length) }, (_, slot) =>
        field[slot] ? next() : null,
      ),
      hand: hand.map(next),
      deck: deck.map(next),
      discard: discard.map(next),
    }));
  }

  /** In the order in which `layOut` deals them. */
  private draftsOf({ field = [], hand = [], deck = [], discard = [] }: PlayerDraft): PokemonDraft[] {
    const eliminated = discard.map((draft) => ({ health: 0, ...draft }));
    return [...field.filter((draft) => draft !== null), ...hand, ...deck, ...eliminated];
  }
}
