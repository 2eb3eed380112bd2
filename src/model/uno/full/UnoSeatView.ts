import { type Audience, SPECTATOR } from '../../core/Audience.js';
import { itemAt } from '../../core/lists.js';
import { MAX_SEED, Random } from '../../core/Random.js';
import type { Seat } from '../../core/Seat.js';
import type { SeatView } from '../../core/SeatView.js';
import type { TurnBasedGame } from '../../core/TurnBasedGame.js';
import type { CardName } from '../cards/faces.js';
import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import type { ReadonlyTurnOrder } from '../ReadonlyTurnOrder.js';
import { BoardViewpoint } from '../table/BoardViewpoint.js';
import type { RoundRecord } from '../table/ScoreSheet.js';
import type { Viewpoint } from '../Viewpoint.js';
import { boardSnapshot } from './board/boardSnapshots.js';
import type { FullBoard } from './board/FullBoard.js';
import type { Move } from './Move.js';
import type { PhaseMoves } from './moves/PhaseMoves.js';
import { Phase } from './Phase.js';
import { type Scenario, unknownCards } from './Scenario.js';
import type { Side } from './Side.js';
import type { UnoTypes } from './UnoTypes.js';
import type { RuleOptions } from './variants/VariantRules.js';

type GameMaker = (scenario: Scenario, random: Random) => TurnBasedGame<UnoTypes>;

/**
 * What one audience may see of a game: the discard pile, the scores, its own hand, and of all else a count.
 * Ask for a new one after each move.
 */
export class UnoSeatView implements SeatView, Viewpoint {
  // `#` rather than `private`: a strategy written in plain JavaScript must not reach the hidden cards either.
  readonly #moves: PhaseMoves;
  readonly #board: FullBoard;
  readonly #viewpoint: Viewpoint;
  readonly #makeGame: GameMaker;

  public constructor(
    public readonly audience: Audience,
    moves: PhaseMoves,
    board: FullBoard,
    makeGame: GameMaker,
  ) {
    this.#moves = moves;
    this.#viewpoint = new BoardViewpoint(board, audience ?? 0);
    this.#board = board;
    this.#makeGame = makeGame;
  }

  public get phase(): Phase {
    return this.#moves.name;
  }

  public get turn(): number {
    return this.#board.turn;
  }

  /** To name who may jump in would show a card of theirs: the others are told whose turn it is instead. */
  public get seatToAct(): Seat {
    const { seat } = this.#moves.phase.actor;
    return this.phase === Phase.JumpIn && seat !== this.audience ? this.#board.order.activeSeat : seat;
  }

  public get order(): ReadonlyTurnOrder {
    return this.#viewpoint.order;
  }

  public get rules(): RuleOptions {
    return { ...this.#board.options };
  }

  public get rounds(): readonly RoundRecord[] {
    return [...this.#board.scores.rounds];
  }

  /** The last card played, in its named colour, even while it is held aside. */
  public get top(): ReadonlyCard {
    return this.#viewpoint.top;
  }

  /** From the bottom up, without the card that is held aside. */
  public get discards(): readonly ReadonlyCard[] {
    return [...this.#board.discardPile.cards];
  }

  /** The cards that the next player stands to draw. */
  public get penalty(): number {
    return this.#board.penalty;
  }

  public get drawPileSize(): number {
    return this.#board.drawPile.size;
  }

  /** In the order in which the cards came. Empty for a spectator. */
  public get hand(): readonly ReadonlyCard[] {
    return this.audience === SPECTATOR ? [] : this.#viewpoint.hand;
  }

  /** By colour, then by symbol: the order in which a hand is shown and numbered. */
  public get sortedHand(): readonly ReadonlyCard[] {
    return this.audience === SPECTATOR ? [] : this.#viewpoint.sortedHand;
  }

  /** The legal moves if this audience must act, and none otherwise. */
  public get ownMoves(): readonly Move[] {
    return this.#moves.phase.actor.seat === this.audience ? this.#moves.legalMoves() : [];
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
    const { handSize, score } = this.#viewpoint.side(seat);
    return { handSize, score, drewOn: [...itemAt(this.#board.seats, seat).drewOn] };
  }

  /** Whether playing this card of the hand now would be a bluff. A +4 that answers another never is. */
  public isBluff(card: ReadonlyCard): boolean {
    return this.audience !== SPECTATOR && !this.#board.hasPending() && this.#viewpoint.isBluff(card);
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
