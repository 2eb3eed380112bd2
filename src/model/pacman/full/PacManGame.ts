import { EventPublisher } from '../../../patterns/observer/EventPublisher.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import type { Audience } from '../../core/Audience.js';
import type { GameResult } from '../../core/GameResult.js';
import { ONLY_SEAT, type RealTimeGame } from '../../core/realtime/RealTimeGame.js';
import { FRAMES_PER_SECOND } from '../board/BoardPart.js';
import { BoardState } from '../board/BoardState.js';
import { ALLOWED_ACTIONS, GameAction, STEERING } from '../board/GameAction.js';
import { BoardFace } from './BoardFace.js';
import type { FullBoard } from './FullBoard.js';
import type { FullBoardFactory } from './FullBoardFactory.js';
import type { Move } from './Move.js';
import type { PacManEvent } from './PacManEvent.js';
import type { PacManSeatView } from './PacManSeatView.js';
import type { Conditions } from './PacManSettings.js';
import type { PacManTypes } from './PacManTypes.js';
import type { Refusal } from './Refusal.js';
import type { Snapshot } from './Snapshot.js';

/** The moves that a board which stands still may be waiting for. */
const CARRYING_ON = [
  ['start', GameAction.Start],
  ['next-level', GameAction.NextLevel],
  ['new-life', GameAction.NewLife],
] as const;

/**
 * The program's board, under the contract of the real-time games. Ticks always pass, but they are frames only once
 * it is started.
 *
 * @pattern Memento ConcreteOriginator
 * Writes the whole board into a snapshot, which is how a game is saved and rewound.
 */
export class PacManGame implements RealTimeGame<PacManTypes> {
  public readonly ticksPerSecond: number = FRAMES_PER_SECOND;
  public ticks: number;
  /** @composition */
  private board: FullBoard;
  /** @composition */
  private face: BoardFace;

  public constructor(
    snapshot: Snapshot,
    private readonly conditions: Conditions,
    private readonly boards: FullBoardFactory,
    /** @composition */
    private readonly events: Subject<PacManEvent> = new EventPublisher(),
  ) {
    this.board = boards.restore(snapshot, conditions);
    this.face = new BoardFace(this.board);
    this.ticks = snapshot.ticks;
  }

  private get phase(): BoardState {
    return this.board.getBoardState();
  }

  public watch(_audience: Audience, observer: Observer<PacManEvent>): void {
    this.events.attach(observer);
  }

  public tick(): void {
    if (this.phase === BoardState.GameOver) return;
    this.ticks++;
    if (!this.allows(GameAction.NextFrame)) return;
    const { frameLimit } = this.conditions;
    if (frameLimit > 0 && this.board.getFrames() >= frameLimit) {
      this.board.giveUp();
      this.events.notify({ kind: 'time-up' });
    } else {
      this.board.nextFrame();
      this.announceFrame();
    }
  }

  /** Returns why the move is refused, or `null` once it is played. */
  public play(move: Move): Refusal | null {
    const action =
      move.kind === 'steer'
        ? STEERING[move.direction]
        : CARRYING_ON.find(([kind]) => kind === move.kind)?.[1];
    if (action === undefined || !this.allows(action))
      return { kind: 'forbidden-move', move: move.kind, phase: this.phase };
    if (move.kind === 'steer') this.board.getPacMan().setIntention(move.direction);
    else if (move.kind === 'start') this.start();
    else if (move.kind === 'new-life') this.board.initializeNewLife();
    else this.nextLevel();
    return null;
  }

  /** A strategy is asked once for each tile: in time to turn there. */
  public choices(): Move[] {
    if (this.phase !== BoardState.Started)
      return CARRYING_ON.filter(([, action]) => this.allows(action)).map(([kind]) => ({ kind }));
    const { pacMan, maze } = this.face;
    if (!this.board.hasEnteredTile && !pacMan.isBlocked) return [];
    return maze.exits(pacMan.tile).map((direction) => ({ kind: 'steer', direction }));
  }

  /** Pac-Man always dies in the end, so to have cleared a level counts as a win. */
  public result(): GameResult | null {
    if (this.phase !== BoardState.GameOver) return null;
    const { board } = this;
    const measures = { score: board.getScore(), level: board.getLevel(), frames: board.getFrames() };
    return { winner: board.levelsCleared > 0 ? ONLY_SEAT : null, firstSeat: ONLY_SEAT, measures };
  }

  public viewFor(audience: Audience): PacManSeatView {
    return {
      audience,
      turn: this.ticks,
      seatToAct: ONLY_SEAT,
      phase: this.phase,
      board: this.face,
      imagine: (random) => this.gameAt({ ...this.snapshot(), random: random.state() }),
    };
  }

  public copy(): PacManGame {
    return this.gameAt(this.snapshot());
  }

  public snapshot(): Snapshot {
    return { phase: this.phase, ticks: this.ticks, ...this.board.snapshot() };
  }

  public restore(snapshot: Snapshot): void {
    this.board = this.boards.restore(snapshot, this.conditions);
    this.face = new BoardFace(this.board);
    this.ticks = snapshot.ticks;
  }

  private allows(action: GameAction): boolean {
    return ALLOWED_ACTIONS[this.phase].includes(action);
  }

  private start(): void {
    this.board.start();
    this.events.notify({
      kind: 'started',
      level: this.board.getLevel(),
      spareLives: this.board.getNumberOfLives(),
    });
  }

  private nextLevel(): void {
    this.board.initializeNewLevel();
    this.face.followLevel();
  }

  private announceFrame(): void {
    const { board, events } = this;
    for (const event of board.getCurrentEvents())
      events.notify(event.kind === 'eat-bonus' ? { ...event, bonus: board.getLevelBonusType() } : event);
    const catcher = board.getCatcher();
    if (this.phase === BoardState.LevelOver) events.notify({ kind: 'level-over', level: board.getLevel() });
    else if (catcher) events.notify({ kind: 'caught', ghost: catcher.getGhostType() });
  }

  private gameAt(snapshot: Snapshot): PacManGame {
    return new PacManGame(snapshot, this.conditions, this.boards.quiet());
  }
}
