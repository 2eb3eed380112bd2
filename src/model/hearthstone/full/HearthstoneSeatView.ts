import { type Audience, SPECTATOR } from '../../core/Audience.js';
import type { Random } from '../../core/Random.js';
import type { Seat } from '../../core/Seat.js';
import type { SeatView } from '../../core/SeatView.js';
import type { TurnBasedGame } from '../../core/TurnBasedGame.js';
import type { ReadonlyCard } from '../cards/Card.js';
import type { ReadonlyMinion } from '../minions/ReadonlyMinion.js';
import { Viewpoint } from '../players/Viewpoint.js';
import type { Target } from '../Target.js';
import type { HearthstoneTypes } from './HearthstoneTypes.js';
import type { Rules } from './Rules.js';
import type { SavedBoard } from './saved/SavedBoard.js';
import type { Scenario } from './Scenario.js';
import type { Side } from './Side.js';
import { isFull } from './variants/VariantField.js';

type GameMaker = (scenario: Scenario, random: Random) => TurnBasedGame<HearthstoneTypes>;

/**
 * What one audience may see of a game: both heroes and fields, its own hand, and the size of the other.
 * Ask for a new one after each move.
 */
export class HearthstoneSeatView implements SeatView {
  // `#` rather than `private`: a strategy written in plain JavaScript must not reach the hidden cards either.
  readonly #board: SavedBoard;
  readonly #rules: Rules;
  readonly #makeGame: GameMaker;

  public constructor(
    public readonly audience: Audience,
    board: SavedBoard,
    rules: Rules,
    makeGame: GameMaker,
  ) {
    this.#board = board;
    this.#rules = rules;
    this.#makeGame = makeGame;
  }

  public get turn(): number {
    return this.#board.turn;
  }

  public get seatToAct(): Seat {
    return this.#board.active.seat;
  }

  public get rules(): Rules {
    return { ...this.#rules };
  }

  /** Empty for a spectator. */
  public get hand(): readonly ReadonlyCard[] {
    return this.audience === SPECTATOR ? [] : [...this.#board.player(this.audience).hand.cards];
  }

  /** The side of the seat to act. */
  public get ally(): Side {
    return this.side(this.seatToAct);
  }

  /** The side that it attacks. */
  public get enemy(): Side {
    return this.side(1 - this.seatToAct);
  }

  public side(seat: Seat): Side {
    const isFieldFull = isFull(this.#board.player(seat).field, this.#rules);
    return Object.assign(new Viewpoint(this.#board).camp(seat), { isFieldFull });
  }

  /** `null` for a hero. */
  public minionAt(target: Target): ReadonlyMinion | null {
    return this.#board.minionAt(target);
  }

  /** A playable copy of the game, in which the other hand and every draw to come are drawn afresh. */
  public imagine(random: Random): TurnBasedGame<HearthstoneTypes> {
    const { turn, activeSeat, firstSeat, players } = this.#board.snapshot();
    const known = players.map((player, seat) =>
      seat === this.audience ? player : { ...player, hand: player.hand.length },
    );
    return this.#makeGame({ turn, activeSeat, firstSeat, players: known }, random);
  }
}
