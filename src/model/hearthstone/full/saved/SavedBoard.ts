import { itemAt } from '../../../core/lists.js';
import { Random } from '../../../core/Random.js';
import type { Seat } from '../../../core/Seat.js';
import { Board } from '../../players/Board.js';
import type { Kit } from '../Kit.js';
import type { Snapshot } from '../Snapshot.js';
import { SavedPlayer } from './SavedPlayer.js';

/** A board that is built from a snapshot, and can give one. It tells no observer: going back is no move. */
export class SavedBoard extends Board {
  private constructor(
    private readonly saved: readonly [SavedPlayer, SavedPlayer],
    private readonly random: Random,
    snapshot: Snapshot,
  ) {
    super(saved, random, snapshot.firstSeat);
    this.activeSeat = snapshot.activeSeat;
    this.turnNumber = snapshot.turn;
  }

  public static of(snapshot: Snapshot, kit: Kit): SavedBoard {
    const playerAt = (seat: Seat): SavedPlayer => new SavedPlayer(seat, itemAt(snapshot.players, seat), kit);
    return new SavedBoard([playerAt(0), playerAt(1)], new Random(snapshot.random), snapshot);
  }

  /** A scenario may bear the number of a turn that has yet to start. */
  public startCountedTurn(): void {
    this.turnNumber--;
    this.active.startTurn(this);
  }

  public snapshot(): Snapshot {
    return {
      turn: this.turn,
      activeSeat: this.activeSeat,
      firstSeat: this.firstSeat,
      players: this.saved.map((player) => player.snapshot()),
      random: this.random.state(),
    };
  }
}
