import { inject, injectable } from 'inversify';
import type { Random } from '../core/Random.js';
import { FIELD_SLOTS } from './figures.js';
import { Phase } from './Phase.js';
import { POKEMON_FACTORY, type PokemonFactory } from './PokemonFactory.js';
import { dealPowers } from './powers/dealPowers.js';
import { type PlayerDraft, type PokemonDraft, type Scenario, survivorsOf, unknownCards } from './Scenario.js';
import type { PlayerSnapshot, Snapshot } from './Snapshot.js';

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
  public newGame(deckSize: number, random: Random, powers: readonly string[] = []): Snapshot {
    const firstSeat = random.between(0, 1);
    const players = [0, 1].map((seat) => ({
      deck: unknownCards(seat === firstSeat ? deckSize : deckSize + 1),
    }));
    return this.complete(
      { phase: Phase.Deal, turn: 0, firstSeat, activeSeat: firstSeat, players, powers },
      random,
    );
  }

  /** Fills the holes of a scenario. Unless it says otherwise, seat 0 is about to start turn 1. */
  public complete(scenario: Scenario, random: Random): Snapshot {
    const { phase = Phase.Draw, turn = 1, attacks = 0, powers = [], pending } = scenario;
    // The first player begins the opening, then plays the odd turns.
    const { activeSeat = turn === 0 ? (scenario.firstSeat ?? 0) : 0 } = scenario;
    const { firstSeat = turn === 0 || turn % 2 === 1 ? activeSeat : 1 - activeSeat } = scenario;
    const { lastEliminationTurn = Math.max(0, turn - 1) } = scenario;
    const players = this.layOut(scenario.players, powers, random);
    const state = scenario.random ?? random.state();
    return {
      phase,
      turn,
      activeSeat,
      firstSeat,
      lastEliminationTurn,
      attacks,
      players,
      random: state,
      powers,
      pending,
    };
  }

  private layOut(
    players: readonly PlayerDraft[],
    powers: readonly string[],
    random: Random,
  ): PlayerSnapshot[] {
    const drafts: PokemonDraft[] = [];
    for (const player of players) drafts.push(...this.draftsOf(player));
    const pokemons = this.factory.create({ drafts: dealPowers(powers, drafts, random), random });
    const cards = pokemons.map((pokemon) => pokemon.snapshot());
    return players.map(({ field = [], hand = [], deck = [], discard = [] }) => {
      const slots = field.map((draft) => draft && (cards.shift() ?? null));
      while (slots.length < FIELD_SLOTS) slots.push(null);
      return {
        field: slots,
        hand: cards.splice(0, hand.length),
        deck: cards.splice(0, deck.length),
        discard: cards.splice(0, discard.length),
      };
    });
  }

  /** In the order in which `layOut` deals them. */
  private draftsOf(player: PlayerDraft): PokemonDraft[] {
    const { discard = [] } = player;
    const eliminated = discard.map((draft) => (draft.health === 0 ? draft : { health: 0, ...draft }));
    return [...survivorsOf(player), ...eliminated];
  }
}
