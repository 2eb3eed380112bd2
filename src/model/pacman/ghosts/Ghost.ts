import type { StateMachine } from '../../../patterns/state/StateMachine.js';
import { Actor } from '../actors/Actor.js';
import type { Speeds } from '../levels/Speeds.js';
import { Direction } from '../maze/Direction.js';
import type { Point, TilePosition } from '../maze/geometry.js';
import type { HousePlan } from '../maze/HousePlan.js';
import type { ReadonlyMaze } from '../maze/ReadonlyMaze.js';
import type { GhostBoard } from './GhostBoard.js';
import type { GhostMode } from './GhostMode.js';
import { GhostPenState } from './GhostPenState.js';
import { GhostState, type HuntingState } from './GhostState.js';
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
export abstract class Ghost extends Actor implements ReadonlyGhost {
  public abstract readonly type: GhostType;

  /** Where it sits in the house: -1 on the left, 0 in the middle, 1 on the right. */
  protected abstract readonly side: number;
  /** @composition */
  public readonly navigator: Navigator;
  /** The way that it will turn when it comes out of the house. */
  public exitDirection: Direction = Direction.Left;
  private framesDead: number = 0;

  public constructor(
    protected override readonly board: GhostBoard,
    public readonly house: HousePlan,
    /** @composition */
    private readonly modes: StateMachine<GhostState, GhostMode>,
    /** @composition */
    private readonly stages: StateMachine<GhostPenState, PenStage>,
  ) {
    super(board);
    this.navigator = new Navigator(board);
  }

  public get seat(): Point {
    return this.house.seat(this.side);
  }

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

  /** Only Blinky speeds up, as "Elroy", when few dots are left. */
  public get elroy(): number {
    return 0;
  }

  public abstract scatterTarget(): TilePosition;
  public abstract chaseTarget(): TilePosition;

  public target(): TilePosition | null {
    return this.mode.target(this);
  }

  public path(length: number): TilePosition[] {
    if (this.penState !== GhostPenState.Out) return [];
    const tile = this.tileAfter(this.distanceToCentre(this.direction));
    return this.navigator.foresee(this, { tile, heading: this.intention ?? this.direction }, length);
  }

  public start(): void {
    this.startAt(this.seat, Direction.Up, GhostPenState.In);
  }

  public nextFrame(): void {
    this.framesDead = this.mode.isGoingHome ? this.framesDead + 1 : 0;
    this.stages.moveTo(this.stages.current.move(this));
  }

  public obey(state: HuntingState): void {
    this.modes.moveTo(this.mode.obey(state));
  }

  public frighten(): void {
    this.modes.moveTo(this.mode.frighten());
  }

  public flash(): void {
    this.modes.moveTo(this.mode.flash());
  }

  public calmDown(): void {
    this.modes.moveTo(this.mode.calmDown(this.board.timetable.state));
  }

  public beEaten(): void {
    this.modes.moveTo(this.mode.beEaten());
  }

  public revive(): void {
    this.modes.moveTo(this.mode.revive(this.board.timetable.state));
  }

  public reverse(): void {
    this.stages.current.reverse(this);
  }

  public release(): void {
    this.stages.moveTo(this.stages.current.release());
  }

  protected startAt(point: Point, direction: Direction, penState: GhostPenState): void {
    this.setPosition(point);
    this.direction = direction;
    this.intention = direction;
    this.exitDirection = Direction.Left;
    this.framesDead = 0;
    this.modes.restore(GhostState.Scatter);
    this.stages.restore(penState);
  }

  /** In a maze of one's own, a ghost may come out of the door facing a wall. */
  protected setOff(): boolean {
    if (this.isOnCentre() && !this.canGo(this.direction)) this.decideAtCentre();
    return true;
  }

  /** It takes the way that it chose a tile ago, and chooses that of the next tile. */
  protected decideAtCentre(): void {
    const intention = this.intention ?? this.direction;
    this.direction = this.canGo(intention) ? intention : this.chooseExit(this.tile);
    this.intention = this.chooseExit(this.maze.neighbour(this.tile, this.direction));
  }

  private chooseExit(tile: TilePosition): Direction {
    return this.mode.chooseExit(this, { tile, heading: this.direction });
  }
}
