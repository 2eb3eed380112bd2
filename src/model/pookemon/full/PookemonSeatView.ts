import { type Audience, SPECTATOR } from '../../core/Audience.js';
import { drawingFrom, type Random } from '../../core/Random.js';
import type { Seat } from '../../core/Seat.js';
import type { SeatView } from '../../core/SeatView.js';
import type { TurnBasedGame } from '../../core/TurnBasedGame.js';
import type { Pokemon } from '../cards/Pokemon.js';
import type { Target } from '../strategies/Target.js';
import type { Field } from '../table/Field.js';
import type { Pile } from '../table/Pile.js';
import type { CardFace } from './CardFace.js';
import { Phase } from './Phase.js';
import type { PookemonTypes } from './PookemonTypes.js';
import type { PowerChoice } from './powers/PowerChoice.js';
import { type PlayerDraft, type Scenario, unknownCards } from './Scenario.js';
import type { Side } from './Side.js';
import type { PokemonSnapshot } from './Snapshot.js';
import type { Table } from './Table.js';

export type GameMaker = (scenario: Scenario, random: Random) => TurnBasedGame<PookemonTypes>;

/**
 * What one audience may see of a game: both fields and discard piles, its own hand, and of all else a count.
 * Ask for a new one after each move.
 */
export class PookemonSeatView implements SeatView {
  public readonly phase: Phase;
  // `#` rather than `private`: a strategy written in plain JavaScript must not reach the hidden cards either.
  readonly #audience: Audience;
  readonly #table: Table;
  readonly #makeGame: GameMaker;

  public constructor(
    public readonly audience: Audience,
    table: Table,
    makeGame: GameMaker,
  ) {
    this.phase = table.phase;
    this.#audience = audience;
    this.#table = table;
    this.#makeGame = makeGame;
  }

  public get turn(): number {
    return this.#table.board.turn;
  }

  public get seatToAct(): Seat {
    return this.#table.game.activeSeat;
  }

  /** Empty for a spectator. */
  public get hand(): readonly CardFace[] {
    return this.#audience === SPECTATOR ? [] : this.#cards(this.#table.board.player(this.#audience).hand);
  }

  /** In the same order, and quicker to get than the cards. */
  public get namesInHand(): string[] {
    if (this.#audience === SPECTATOR) return [];
    return this.#table.board.player(this.#audience).hand.cards.map(({ name }) => name);
  }

  /** The field of the seat to act, by slot. */
  public get allies(): Side['field'] {
    return this.#slots(this.#table.board.active.field);
  }

  /** The field that it attacks, by slot. */
  public get enemies(): Side['field'] {
    return this.#slots(this.#table.board.opponent.field);
  }

  /** The Pokémon on a slot that a legal move names. Like `enemy`, it throws for an empty slot. */
  public ally(slot: number): CardFace {
    return this.#table.card(occupantOf(this.#table.board.active.field, slot));
  }

  public enemy(slot: number): CardFace {
    return this.#table.card(occupantOf(this.#table.board.opponent.field, slot));
  }

  /** The enemy on a slot, as the ally on another would find it. */
  public target(attacker: number, slot: number): Target {
    const { active, opponent, referee } = this.#table.board;
    const enemy = occupantOf(opponent.field, slot);
    return {
      slot,
      health: enemy.health,
      matchup: referee.matchup(occupantOf(active.field, attacker), enemy),
    };
  }

  public side(seat: Seat): Side {
    const { field, discard, hand, deck } = this.#table.board.player(seat);
    return {
      field: this.#slots(field),
      discard: this.#cards(discard),
      handSize: hand.size,
      deckSize: deck.size,
    };
  }

  /** Quicker to get than the whole side. */
  public deckSizeOf(seat: Seat): number {
    return this.#table.board.player(seat).deck.size;
  }

  public get hasPowers(): boolean {
    return this.#table.hasPowers();
  }

  /** What the power being used asks now; `null` if none waits for a pick. */
  public get pendingChoice(): PowerChoice | null {
    return this.#table.pendingChoice(this.#audience);
  }

  public get isPeeking(): boolean {
    return this.pendingChoice?.selection.zone === 'deck';
  }

  /** What the power on a slot of the seat to act would ask. A deck is only shown once the power is under way. */
  public choicesOf(slot: number): PowerChoice[] {
    return this.#table.choicesOf(slot, this.#audience);
  }

  /** A playable copy of the game, in which all that this audience cannot see is drawn afresh. */
  public imagine(random: Random): TurnBasedGame<PookemonTypes> {
    const now = this.#table.snapshot();
    const isActing = this.#audience === now.activeSeat;
    const seesDeck = isActing && this.#table.pendingChoice(this.#audience)?.selection.zone === 'deck';
    const players = now.players.map(({ field, hand, deck, discard }, seat): PlayerDraft => ({
      field,
      hand: seat === this.#audience ? hand : unknownCards(hand.length),
      deck: seesDeck && seat === now.activeSeat ? random.shuffle(byName(deck)) : unknownCards(deck.length),
      discard,
    }));
    const known: Scenario = { ...now, players, random: undefined };
    // Another seat's picks may be secret: its power is imagined as not yet begun.
    const isSecret = now.pending !== undefined && !isActing;
    const scenario = isSecret ? { ...known, phase: Phase.Powers, pending: undefined } : known;
    return this.#makeGame(scenario, drawingFrom(random));
  }

  #cards(pile: Pile): CardFace[] {
    return pile.cards.map((pokemon) => this.#table.card(pokemon));
  }

  #slots(field: Field): Side['field'] {
    return field.slots.map((pokemon) => pokemon && this.#table.card(pokemon));
  }
}

function occupantOf(field: Field, slot: number): Pokemon {
  const pokemon = field.at(slot);
  if (pokemon === null) throw new RangeError(`Slot ${slot} is empty`);
  return pokemon;
}

/** So that nothing is left of the deck's real order. */
function byName(deck: readonly PokemonSnapshot[]): PokemonSnapshot[] {
  return deck.toSorted((first, second) =>
    first.name.normalize('NFD') < second.name.normalize('NFD') ? -1 : 1,
  );
}
