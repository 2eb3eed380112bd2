import type { Random } from '../core/Random.js';
import { type Audience, type Seat, SPECTATOR } from '../core/Seat.js';
import type { SeatView } from '../core/SeatView.js';
import type { TurnBasedGame } from '../core/TurnBasedGame.js';
import type { Board } from './Board.js';
import type { Phase } from './Phase.js';
import type { PookemonTypes } from './PookemonTypes.js';
import type { ReadonlyPokemon } from './ReadonlyPokemon.js';
import { type PlayerDraft, type Scenario, unknownCards } from './Scenario.js';
import type { Side } from './Side.js';

type GameMaker = (scenario: Scenario, random: Random) => TurnBasedGame<PookemonTypes>;

/**
 * What one audience may see of a game: both fields and discard piles, its own hand, and of all else a count.
 * Ask for a new one after each move.
 */
export class PookemonSeatView implements SeatView {
  // `#` rather than `private`: a strategy written in plain JavaScript must not reach the hidden cards either.
  readonly #board: Board;
  readonly #makeGame: GameMaker;

  public constructor(
    public readonly audience: Audience,
    public readonly phase: Phase,
    board: Board,
    makeGame: GameMaker,
  ) {
    this.#board = board;
    this.#makeGame = makeGame;
  }

  public get turn(): number {
    return this.#board.turn;
  }

  public get seatToAct(): Seat {
    return this.#board.active.seat;
  }

  /** Empty for a spectator. */
  public get hand(): readonly ReadonlyPokemon[] {
    return this.audience === SPECTATOR ? [] : [...this.#board.player(this.audience).hand.cards];
  }

  /** The field of the seat to act, by slot. */
  public get allies(): Side['field'] {
    return [...this.#board.active.field.slots];
  }

  /** The field that it attacks, by slot. */
  public get enemies(): Side['field'] {
    return [...this.#board.opponent.field.slots];
  }

  public side(seat: Seat): Side {
    const { field, discard, hand, deck } = this.#board.player(seat);
    return { field: [...field.slots], discard: [...discard.cards], handSize: hand.size, deckSize: deck.size };
  }

  /** A playable copy of the game, in which all that this audience cannot see is drawn afresh. */
  public imagine(random: Random): TurnBasedGame<PookemonTypes> {
    const { turn, activeSeat, firstSeat, lastEliminationTurn, attacks, players } = this.#board.snapshot();
    const known = players.map(({ field, hand, deck, discard }, seat): PlayerDraft => ({
      field,
      hand: seat === this.audience ? hand : unknownCards(hand.length),
      deck: unknownCards(deck.length),
      discard,
    }));
    const position = { phase: this.phase, turn, activeSeat, firstSeat, lastEliminationTurn, attacks };
    return this.#makeGame({ ...position, players: known }, random);
  }
}
