import type { Observer } from '../../patterns/observer/Observer.js';
import type { Subject } from '../../patterns/observer/Subject.js';
import type { StateMachine } from '../../patterns/state/StateMachine.js';
import type { Audience } from '../core/Audience.js';
import type { GameResult } from '../core/GameResult.js';
import type { Machinery } from '../core/Machinery.js';
import { PlainMachinery } from '../core/PlainMachinery.js';
import { ONLY_SEAT, type RealTimeGame } from '../core/realtime/RealTimeGame.js';
import type { Board } from './Board.js';
import type { BoardEvent } from './BoardEvent.js';
import type { BoardFactory } from './BoardFactory.js';
import { boardSnapshot, restoreBoard } from './boardSnapshots.js';
import type { BoardState } from './BoardState.js';
import { FRAMES_PER_SECOND } from './levels/Level.js';
import type { Move } from './Move.js';
import type { PacManSeatView } from './PacManSeatView.js';
import type { Conditions } from './PacManSettings.js';
import type { PacManTypes } from './PacManTypes.js';
import type { BoardPhase } from './phases/BoardPhase.js';
import type { Refusal } from './Refusal.js';
import type { Snapshot } from './Snapshot.js';

/**
 * A game of Pac-Man. Its ticks always pass, but they are frames of the board only once it is started.
 *
 * @pattern State Context
 * Hands every tick and every command to the board's current phase.
 * @pattern MVC Model
 * The only door to the rules, for the page, the terminal and the simulation alike.
 * @pattern Memento ConcreteOriginator
 * Writes the whole board into a snapshot, which is how a game is saved and rewound.
 */
export class PacManGame implements RealTimeGame<PacManTypes> {
  public readonly ticksPerSecond: number = FRAMES_PER_SECOND;
  public ticks: number;
  /** @composition */
  private readonly machine: StateMachine<BoardState, BoardPhase>;
  /** @composition */
  private readonly events: Subject<BoardEvent>;
  /** @composition */
  private board: Board;

  public constructor(
    snapshot: Snapshot,
    private readonly conditions: Conditions,
    private readonly phases: readonly BoardPhase[],
    private readonly boards: BoardFactory,
    private readonly machinery: Machinery = new PlainMachinery(),
  ) {
    this.machine = machinery.createStateMachine(phases, snapshot.phase);
    this.events = machinery.createSubject();
    this.board = this.boardAt(snapshot);
    this.ticks = snapshot.ticks;
  }

  private get phase(): BoardPhase {
    return this.machine.current;
  }

  public watch(_audience: Audience, observer: Observer<BoardEvent>): void {
    this.events.attach(observer);
  }

  public tick(): void {
    if (this.result() !== null) return;
    this.ticks++;
    this.machine.moveTo(this.phase.nextFrame(this.board));
  }

  /** Returns why the move is refused, or `null` once it is played. */
  public play(move: Move): Refusal | null {
    const { phase, board } = this;
    if (!phase.accepts(move, board)) return { kind: 'forbidden-move', move: move.kind, phase: phase.name };
    this.machine.moveTo(phase.play(move, board));
    return null;
  }

  public choices(): Move[] {
    return this.phase.choices(this.board);
  }

  public result(): GameResult | null {
    return this.phase.result(this.board);
  }

  public viewFor(audience: Audience): PacManSeatView {
    return {
      audience,
      turn: this.ticks,
      seatToAct: ONLY_SEAT,
      phase: this.phase.name,
      board: this.board,
      imagine: (random) => this.gameAt({ ...this.snapshot(), random: random.state() }),
    };
  }

  public copy(): PacManGame {
    return this.gameAt(this.snapshot());
  }

  public snapshot(): Snapshot {
    return { phase: this.phase.name, ticks: this.ticks, ...boardSnapshot(this.board) };
  }

  public restore(snapshot: Snapshot): void {
    this.machine.restore(snapshot.phase);
    this.board = this.boardAt(snapshot);
    this.ticks = snapshot.ticks;
  }

  private boardAt(snapshot: Snapshot): Board {
    const { conditions, events, machinery } = this;
    const ghosts = snapshot.ghosts.map((ghost) => ghost.type);
    const board = this.boards.create({ maze: snapshot.maze, ghosts, conditions, events, machinery });
    restoreBoard(board, snapshot);
    return board;
  }

  private gameAt(snapshot: Snapshot): PacManGame {
    return new PacManGame(snapshot, this.conditions, this.phases, this.boards);
  }
}
