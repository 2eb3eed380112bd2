import type { Random } from '../core/Random.js';
import { type Audience, type Seat, SPECTATOR } from '../core/Seat.js';
import type { SeatView } from '../core/SeatView.js';
import type { TurnBasedGame } from '../core/TurnBasedGame.js';
import type { Board } from './Board.js';
import { Phase } from './Phase.js';
import type { PookemonTypes } from './PookemonTypes.js';
import type { Choice } from './powers/Choice.js';
import { PowerUse } from './powers/PowerUse.js';
import { isSecret, type Selection } from './powers/Selection.js';
import { byName } from './powers/zones.js';
import type { ReadonlyPokemon } from './ReadonlyPokemon.js';
import { type PlayerDraft, type Scenario, unknownCards } from './Scenario.js';
import type { Side } from './Side.js';

export type GameMaker = (scenario: Scenario, random: Random) => TurnBasedGame<PookemonTypes>;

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
    return this.#board.active.field.slots.slice();
  }

  /** The field that it attacks, by slot. */
  public get enemies(): Side['field'] {
    return this.#board.opponent.field.slots.slice();
  }

  /** The Pokémon on a slot that a legal move names. Like `enemy`, it throws for an empty slot. */
  public ally(slot: number): ReadonlyPokemon {
    return this.#board.active.field.occupant(slot);
  }

  public enemy(slot: number): ReadonlyPokemon {
    return this.#board.opponent.field.occupant(slot);
  }

  public side(seat: Seat): Side {
    const { field, discard, hand, deck } = this.#board.player(seat);
    return { field: [...field.slots], discard: [...discard.cards], handSize: hand.size, deckSize: deck.size };
  }

  public get hasPowers(): boolean {
    return this.#board.powers.length > 0 || this.allies.some((ally) => ally?.power);
  }

  /** What the power being used asks now; `null` if none waits for a pick. */
  public get pendingChoice(): Choice | null {
    const use = PowerUse.pendingOn(this.#board);
    return use?.selection ? this.#choice(use, use.selection) : null;
  }

  /** What the power on a slot of the seat to act would ask. A deck is only shown once the power is under way. */
  public choicesOf(slot: number): Choice[] {
    const user = this.#board.active.field.at(slot);
    if (!user?.power) return [];
    const use = new PowerUse(this.#board, user, user.power);
    return use.power.selections
      .filter(({ zone }) => zone !== 'deck')
      .map((selection) => this.#choice(use, selection));
  }

  /** A playable copy of the game, in which all that this audience cannot see is drawn afresh. */
  public imagine(random: Random): TurnBasedGame<PookemonTypes> {
    const { turn, activeSeat, firstSeat, lastEliminationTurn, attacks, players, powers, pending } =
      this.#board.snapshot();
    const isActing = this.audience === activeSeat;
    const seesDeck = isActing && this.pendingChoice?.selection.zone === 'deck';
    const known = players.map(({ field, hand, deck, discard }, seat): PlayerDraft => ({
      field,
      hand: seat === this.audience ? hand : unknownCards(hand.length),
      deck:
        seesDeck && seat === activeSeat ? random.shuffle(deck.toSorted(byName)) : unknownCards(deck.length),
      discard,
    }));
    // Another seat's picks may be secret: its power is imagined as not yet begun.
    const phase = pending && !isActing ? Phase.Powers : this.phase;
    return this.#makeGame(
      {
        phase,
        turn,
        activeSeat,
        firstSeat,
        lastEliminationTurn,
        attacks,
        powers,
        players: known,
        pending: isActing ? pending : undefined,
      },
      random,
    );
  }

  #choice(use: PowerUse, selection: Selection): Choice {
    const isHidden = isSecret(selection.zone) && this.audience !== this.seatToAct;
    return { user: use.user, selection, cards: isHidden ? [] : [...use.listing(selection)] };
  }
}
