import { type Audience, SPECTATOR } from '../core/Audience.js';
import { MAX_SEED, Random } from '../core/Random.js';
import type { Seat } from '../core/Seat.js';
import type { SeatView } from '../core/SeatView.js';
import type { TurnBasedGame } from '../core/TurnBasedGame.js';
import { boardSnapshot } from './boardSnapshots.js';
import { BOX, type CardName } from './cards/faces.js';
import type { ReadonlyCard } from './cards/ReadonlyCard.js';
import type { Move } from './Move.js';
import { Phase } from './Phase.js';
import type { RoundPhase } from './phases/RoundPhase.js';
import type { ReadonlyTurnOrder } from './ReadonlyTurnOrder.js';
import type { RuleOptions } from './rules/Rules.js';
import { type Scenario, unknownCards } from './Scenario.js';
import type { RoundRecord } from './ScoreSheet.js';
import type { Side } from './Side.js';
import type { Board } from './table/Board.js';
import type { UnoTypes } from './UnoTypes.js';

type GameMaker = (scenario: Scenario, random: Random) => TurnBasedGame<UnoTypes>;

/**
 * What one audience may see of a game: the discard pile, the scores, its own hand, and of all else a count.
 * Ask for a new one after each move.
 */
export class UnoSeatView implements SeatView {
  // `#` rather than `private`: a strategy written in plain JavaScript must not reach the hidden cards either.
  readonly #phase: RoundPhase;
  readonly #board: Board;
  readonly #makeGame: GameMaker;

  public constructor(
    public readonly audience: Audience,
    phase: RoundPhase,
    board: Board,
    makeGame: GameMaker,
  ) {
    this.#phase = phase;
    this.#board = board;
    this.#makeGame = makeGame;
  }

  public get phase(): Phase {
    return this.#phase.name;
  }

  public get turn(): number {
    return this.#board.order.turn;
  }

  /** To name who may jump in would show a card of theirs: the others are told whose turn it is instead. */
  public get seatToAct(): Seat {
    const { seat } = this.#phase.actor(this.#board);
    return this.phase === Phase.JumpIn && seat !== this.audience ? this.#board.order.activeSeat : seat;
  }

  /** A copy, so that not even JavaScript can move the game's cursor. */
  public get order(): ReadonlyTurnOrder {
    return this.#board.order.copy();
  }

  public get rules(): RuleOptions {
    return { ...this.#board.rules.options };
  }

  public get rounds(): readonly RoundRecord[] {
    return [...this.#board.scores.rounds];
  }

  /** The last card played, in its named colour, even while it is held aside. */
  public get top(): ReadonlyCard {
    return this.#board.hasPending() ? this.#board.pending.shown : this.#board.top;
  }

  /** From the bottom up, without the card that is held aside. */
  public get discards(): readonly ReadonlyCard[] {
    return [...this.#board.discardPile.cards];
  }

  /** The cards that the next player stands to draw. */
  public get penalty(): number {
    return this.#board.hasPending() ? this.#board.pending.penalty() : 0;
  }

  public get drawPileSize(): number {
    return this.#board.drawPile.size;
  }

  /** In the order in which the cards came. Empty for a spectator. */
  public get hand(): readonly ReadonlyCard[] {
    return this.audience === SPECTATOR ? [] : [...this.#board.player(this.audience).hand.cards];
  }

  /** By colour, then by symbol: the order in which a hand is shown and numbered. */
  public get sortedHand(): readonly ReadonlyCard[] {
    return this.hand.toSorted((first, second) => BOX.indexOf(first.name) - BOX.indexOf(second.name));
  }

  /** The legal moves if this audience must act, and none otherwise. */
  public get ownMoves(): readonly Move[] {
    return this.#phase.actor(this.#board).seat === this.audience ? this.#phase.legalMoves(this.#board) : [];
  }

  /** Whoever comes after the seat to act. */
  public get nextPlayer(): Side {
    return this.side(this.#board.order.seatAfter(this.seatToAct, 1));
  }

  /** The card that a move or an event names, as the rules of this match make it. */
  public card(name: CardName): ReadonlyCard {
    return this.#board.rules.cards.named(name);
  }

  public side(seat: Seat): Side {
    const { hand, drewOn } = this.#board.player(seat);
    return { handSize: hand.size, score: this.#board.scores.scoreOf(seat), drewOn: [...drewOn] };
  }

  /** Whether playing this card of the hand now would be a bluff. A +4 that answers another never is. */
  public isBluff(card: ReadonlyCard): boolean {
    return (
      card.isRestricted() && !this.#board.hasPending() && this.#board.rules.isBluff(card, this.hand, this.top)
    );
  }

  /** A playable copy of the game, in which all that this audience cannot see is drawn afresh. */
  public imagine(random: Random): TurnBasedGame<UnoTypes> {
    const position = boardSnapshot(this.#board);
    const players = position.players.map(({ hand, drewOn }, seat) => ({
      hand: seat === this.audience ? hand : unknownCards(hand.length),
      drewOn,
    }));
    const future = Random.fromSeed(random.between(0, MAX_SEED)).state();
    return this.#makeGame({ ...position, phase: this.phase, players, drawPile: [], random: future }, random);
  }
}
