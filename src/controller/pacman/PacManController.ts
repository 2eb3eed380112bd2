import { ONLY_SEAT } from '../../model/core/realtime/RealTimeGame.js';
import { BoardState } from '../../model/pacman/BoardState.js';
import { Direction } from '../../model/pacman/maze/Direction.js';
import type { Move } from '../../model/pacman/Move.js';
import type { PacManSeatView } from '../../model/pacman/PacManSeatView.js';
import type { PacManTypes } from '../../model/pacman/PacManTypes.js';
import { RealTimeController } from '../core/realtime/RealTimeController.js';
import type { TimedMatch } from '../core/realtime/TimedMatch.js';
import { ForbiddenActionError } from './ForbiddenActionError.js';
import { GameAction } from './GameAction.js';

/** The actions that are moves of the game. The board decides whether it accepts them. */
const MOVES: Partial<Record<GameAction, Move>> = {
  [GameAction.Up]: { kind: 'steer', direction: Direction.Up },
  [GameAction.Left]: { kind: 'steer', direction: Direction.Left },
  [GameAction.Down]: { kind: 'steer', direction: Direction.Down },
  [GameAction.Right]: { kind: 'steer', direction: Direction.Right },
  [GameAction.Start]: { kind: 'start' },
  [GameAction.NextLevel]: { kind: 'next-level' },
  [GameAction.NewLife]: { kind: 'new-life' },
};

/**
 * @pattern MVC Controller
 * The assignment's controller with no view: it takes actions one by one, and refuses those that are out of place.
 */
export class PacManController extends RealTimeController<PacManTypes> {
  public constructor(
    match: TimedMatch<PacManTypes>,
    /** `null` where only one game is played. */
    private readonly newMatch: (() => TimedMatch<PacManTypes>) | null,
  ) {
    super(match);
  }

  public get game(): PacManSeatView {
    return this.timeline.game.viewFor(ONLY_SEAT);
  }

  /** A pause accepts nothing but its end. */
  public receiveAction(action: GameAction): void {
    const isHeldBack = this.isPaused && action !== GameAction.Resume;
    if (isHeldBack || !this.attempt(action))
      throw new ForbiddenActionError(action, this.isPaused ? 'paused' : this.game.phase);
  }

  /** False if the action is out of place, in which case nothing has changed. */
  protected attempt(action: GameAction): boolean {
    const move = MOVES[action];
    if (move !== undefined) return this.play(move) === null;

    const phase = this.game.phase;
    if (action === GameAction.Resume && this.isPaused) this.resume();
    else if (action === GameAction.Pause && phase === BoardState.Started) this.pause();
    else if (action === GameAction.NextFrame && phase === BoardState.Started) this.step();
    else if (action === GameAction.NewGame && phase === BoardState.GameOver && this.newMatch)
      this.open(this.newMatch);
    else return false;
    return true;
  }
}
