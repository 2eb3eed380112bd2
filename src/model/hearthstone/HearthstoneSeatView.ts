import { type Audience, SPECTATOR } from '../core/Audience.js';
import type { Random } from '../core/Random.js';
import type { Seat } from '../core/Seat.js';
import type { SeatView } from '../core/SeatView.js';
import type { TurnBasedGame } from '../core/TurnBasedGame.js';
import { boardSnapshot } from './boardSnapshots.js';
import type { ReadonlyCard } from './cards/Card.js';
import type { HearthstoneTypes } from './HearthstoneTypes.js';
import type { ReadonlyMinion } from './minions/ReadonlyMinion.js';
import type { Board } from './players/Board.js';
import type { Rules } from './Rules.js';
import type { Scenario } from './Scenario.js';
import type { Side } from './Side.js';
import { HERO_SLOT, type Target } from './Target.js';

type GameMaker = (scenario: Scenario, random: Random) => TurnBasedGame<HearthstoneTypes>;

/**
 * What one audience may see of a game: both heroes and fields, its own hand, and the size of the other.
 * Ask for a new one after each move.
 */
export class HearthstoneSeatView implements SeatView {
  // `#` rather than `private`: a strategy written in plain JavaScript must not reach the hidden cards either.
  readonly #board: Board;
  readonly #makeGame: GameMaker;

  public constructor(
    public readonly audience: Audience,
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

  public get rules(): Rules {
    return { ...this.#board.kit.rules };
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
    const { status, heroName, life, mana, hasUsedPower, hand, field } = this.#board.player(seat);
    return {
      status,
      hero: heroName,
      health: life.health,
      armour: life.armour,
      mana: mana.left,
      maxMana: mana.max,
      hasUsedPower,
      handSize: hand.cards.length,
      field: [...field.minions],
      isFieldFull: field.isFull(),
    };
  }

  /** `null` for a hero. */
  public minionAt({ seat, slot }: Target): ReadonlyMinion | null {
    return slot === HERO_SLOT ? null : (this.#board.player(seat).field.minions[slot] ?? null);
  }

  /** A playable copy of the game, in which the other hand and every draw to come are drawn afresh. */
  public imagine(random: Random): TurnBasedGame<HearthstoneTypes> {
    const { turn, activeSeat, firstSeat, players } = boardSnapshot(this.#board);
    const known = players.map((player, seat) =>
      seat === this.audience ? player : { ...player, hand: player.hand.length },
    );
    return this.#makeGame({ turn, activeSeat, firstSeat, players: known }, random);
  }
}
