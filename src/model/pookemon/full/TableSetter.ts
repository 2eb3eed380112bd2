import { injectable } from 'inversify';
import type { Subject } from '../../../patterns/observer/Subject.js';
import { Random } from '../../core/Random.js';
import type { Pokemon } from '../cards/Pokemon.js';
import { RandomPokemonFactory } from '../cards/RandomPokemonFactory.js';
import { ExtensibleField } from '../powers/ExtensibleField.js';
import { Ledger } from '../powers/Ledger.js';
import { PoweredBoard } from '../powers/PoweredBoard.js';
import { PoweredDealer } from '../powers/PoweredDealer.js';
import { PoweredPlayer } from '../powers/PoweredPlayer.js';
import { Board } from '../table/Board.js';
import { Dealer } from '../table/Dealer.js';
import { Field } from '../table/Field.js';
import type { Pile } from '../table/Pile.js';
import { Player } from '../table/Player.js';
import { DraftFactory } from './DraftFactory.js';
import { Phase } from './Phase.js';
import type { PookemonEvent } from './PookemonEvent.js';
import { powerNamed } from './powers/catalogue.js';
import { PoweredTable } from './powers/PoweredTable.js';
import type { PlayerDraft, PokemonDraft, Scenario } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';
import { Table } from './Table.js';

type Events = Subject<PookemonEvent>;

/** Sets a table: a new one, by the game's own dealer, or one in a given position. Without powers, it is Phase 1's. */
@injectable()
export class TableSetter {
  public deal(deckSize: number, powers: readonly string[], random: Random, events: Events): Table {
    const factory = new RandomPokemonFactory(random);
    if (powers.length === 0) return new Table(new Dealer(factory, random, deckSize).deal(), random, events);
    const board = new PoweredDealer(factory, random, powers.map(powerNamed), deckSize).deal();
    return new PoweredTable(board, random, events, powers);
  }

  /** Fills the holes of a scenario. Unless it says otherwise, seat 0 is about to start turn 1. */
  public layOut(scenario: Scenario, random: Random, events: Events): Table {
    const { phase = Phase.Draw, turn = 1, attacks = 0, powers = [], pending } = scenario;
    // The first player begins the opening, then plays the odd turns.
    const { activeSeat = turn === 0 ? (scenario.firstSeat ?? 0) : 0 } = scenario;
    const { firstSeat = turn === 0 || turn % 2 === 1 ? activeSeat : 1 - activeSeat } = scenario;
    const { lastEliminationTurn = Math.max(0, turn - 1) } = scenario;

    const drafts: PokemonDraft[] = [];
    for (const player of scenario.players) this.listDrafts(player, drafts);
    const fighters = new DraftFactory(random).complete(drafts, powers);
    const chance = new Random(scenario.random ?? random.state());
    const isPlain =
      powers.length === 0 &&
      ![Phase.Powers, Phase.Picking].includes(phase) &&
      drafts.every(({ power, effects = [] }) => power === undefined && effects.length === 0);

    const table = isPlain
      ? new Table(new Board([new Player(0, []), new Player(1, [])], firstSeat), chance, events)
      : new PoweredTable(
          new PoweredBoard(
            [new PoweredPlayer(0, []), new PoweredPlayer(1, [])],
            firstSeat,
            new Ledger(fighters),
            chance,
          ),
          chance,
          events,
          [...powers],
        );
    const cards = fighters.map(({ pokemon }) => pokemon).reverse();
    scenario.players.forEach((draft, seat) => {
      this.furnish(table.board.player(seat), draft, cards);
    });
    table.jumpTo({ phase, turn, activeSeat, lastEliminationTurn, attacks, pending });
    return table;
  }

  /** A snapshot is a scenario with no hole, so nothing is drawn. */
  public restore(snapshot: Snapshot, events: Events): Table {
    return this.layOut(snapshot, new Random(snapshot.random), events);
  }

  /** In the order in which `furnish` takes them. */
  private listDrafts(
    { field = [], hand = [], deck = [], discard = [] }: PlayerDraft,
    drafts: PokemonDraft[],
  ): void {
    for (const draft of field) if (draft !== null) drafts.push(draft);
    drafts.push(...hand, ...deck);
    for (const draft of discard) drafts.push(draft.health === 0 ? draft : { health: 0, ...draft });
  }

  /** Takes this player's cards from the end of the list. */
  private furnish(player: Player, draft: PlayerDraft, cards: Pokemon[]): void {
    draft.field?.forEach((occupant, slot) => {
      if (slot >= Field.SLOTS && player.field instanceof ExtensibleField) player.field.addSlot();
      if (occupant) player.field.place(takeLast(cards), slot);
    });
    fill(player.hand, draft.hand?.length ?? 0, cards);
    fill(player.deck, draft.deck?.length ?? 0, cards);
    fill(player.discard, draft.discard?.length ?? 0, cards);
  }
}

function fill(pile: Pile, count: number, cards: Pokemon[]): void {
  while (pile.size < count) pile.add(takeLast(cards));
}

function takeLast(cards: Pokemon[]): Pokemon {
  const card = cards.pop();
  if (card === undefined) throw new RangeError('There are fewer cards than drafts');
  return card;
}
