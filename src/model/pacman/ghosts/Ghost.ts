import type { StateMachine } from '../../../patterns/state/StateMachine.js';
import { Actor } from '../actors/Actor.js';
import type { Speeds } from '../levels/Speeds.js';
import { Direction } from '../maze/Direction.js';
import { isSameTile, type Point, type TilePosition } from '../maze/geometry.js';
import type { HousePlan } from '../maze/HousePlan.js';
import type { ReadonlyMaze } from '../maze/ReadonlyMaze.js';
import type { GhostBoard } from './GhostBoard.js';
import type { GhostMode } from './GhostMode.js';
import { GhostPenState } from './GhostPenState.js';
import type { GhostSnapshot, Opening } from './GhostSnapshot.js';
import { GhostState } from './GhostState.js';
import type { GhostType } from './GhostType.js';
import { Navigator } from './Navigator.js';
import type { PenStage } from './PenStage.js';
import type { ReadonlyGhost } from './ReadonlyGhost.js';

/** Far longer than eyes ever need in the classic maze. In another, aiming straight at the door may never get there. */
const FRAMES_UNTIL_LOST = 900;

/**
 * @pattern State Context
 * Leaves its target, speed and movement to its current mode and its current stage, which choose their own successors.
 * @pattern TemplateMethod AbstractClass
 * All ghosts decide one tile ahead in the same way: only their targets tell them apart.
 */
export abstract class Ghost extends Actor<GhostBoard> implements ReadonlyGhost {
  public abstract readonly type: GhostType;
  /** @composition */
  public readonly navigator: Navigator;
  public exitDirection: Direction = Direction.Left;
  private framesDead = 0;

  public constructor(
    board: GhostBoard,
    public readonly house: HousePlan,
    /** @composition */
    private readonly modes: StateMachine<GhostState, GhostMode>,
    /** @composition */
    private readonly stages: StateMachine<GhostPenState, PenStage>,
  ) {
    super(board);
    this.navigator = new Navigator(board);
  }

  public abstract get seat(): Point;

  public get mode(): GhostMode {
    return this.modes.current;
  }

  public get state(): GhostState {
    return this.mode.name;
  }

  public get penState(): GhostPenState {
    return this.stages.current.name;
  }

  public get isEdible(): boolean {
    return this.mode.isEdible;
  }

  public get isDangerous(): boolean {
    return this.mode.isDangerous;
  }

  public get isLost(): boolean {
    return this.framesDead > FRAMES_UNTIL_LOST;
  }

  public get maze(): ReadonlyMaze {
    return this.board.maze;
  }

  public get speeds(): Speeds {
    return this.board.level.speeds;
  }

  public get speed(): number {
    return this.stages.current.speed(this);
  }

  public get huntingSpeed(): number {
    return this.speeds.ghost;
  }

  public get elroy(): number {
    return 0;
  }

  public abstract scatterTarget(): TilePosition;
  public abstract chaseTarget(): TilePosition;

  public target(): TilePosition | null {
    return this.mode.target(this);
  }

  public path(length: number): TilePosition[] {
    const target = this.target();
    if (target === null || this.penState !== GhostPenState.Out) return [];
    let tile = this.tileAfter(this.distanceToCentre(this.direction));
    let heading = this.intention ?? this.direction;
    const path = [tile];
    while (path.length < length && !isSameTile(tile, target) && this.maze.isOpen(tile, heading)) {
      tile = this.maze.neighbour(tile, heading);
      heading = this.mode.chooseExit(this, { tile, heading });
      path.push(tile);
    }
    return path;
  }

  public start(): void {
    const fresh = { state: GhostState.Scatter, exitDirection: Direction.Left, framesDead: 0 };
    const opening = this.opening();
    this.restore({ type: this.type, ...fresh, ...opening, intention: opening.direction });
  }

  public nextFrame(): void {
    this.framesDead = this.mode.isGoingHome ? this.framesDead + 1 : 0;
    this.stages.moveTo(this.stages.current.move(this));
  }

  /** Tells the current mode of an event, and moves to the mode that it names. */
  public react(event: (mode: GhostMode) => GhostState): void {
    this.modes.moveTo(event(this.mode));
  }

  public revive(): void {
    this.react((mode) => mode.revive(this.board.timetable.state));
  }

  public reverse(): void {
    this.stages.current.reverse(this);
  }

  public release(): void {
    this.stages.moveTo(this.stages.current.release());
  }

  public snapshot(): GhostSnapshot {
    const { type, state, penState, exitDirection, framesDead } = this;
    return { type, ...this.pose(), state, penState, exitDirection, framesDead };
  }

  public restore(snapshot: GhostSnapshot): void {
    this.takePose(snapshot);
    this.modes.restore(snapshot.state);
    this.stages.restore(snapshot.penState);
    this.exitDirection = snapshot.exitDirection;
    this.framesDead = snapshot.framesDead;
  }

  protected opening(): Opening {
    return { ...this.seat, direction: Direction.Up, penState: GhostPenState.In };
  }

  /** In a maze of one's own, a ghost may come out of the door facing a wall. */
  protected setOff(): boolean {
    if (this.isOnCentre() && !this.canGo(this.direction)) this.decideAtCentre();
    return true;
  }

  protected decideAtCentre(): void {
    const { tile, mode } = this;
    const intention = this.intention ?? this.direction;
    this.direction = this.canGo(intention)
      ? intention
      : mode.chooseExit(this, { tile, heading: this.direction });
    this.intention = mode.chooseExit(this, {
      tile: this.maze.neighbour(tile, this.direction),
      heading: this.direction,
    });
  }
}
