import { ChasingGhost } from '../chase/ChasingGhost.js';
import type { HousePlan } from '../chase/HousePlan.js';
import type { Junction } from '../chase/Junction.js';
import type { Personality } from '../chase/Personality.js';
import { Direction } from '../maze/Direction.js';
import type { Point, TilePosition } from '../maze/geometry.js';
import type { BoardWithLevels } from './BoardWithLevels.js';
import { Counter } from './Counter.js';
import type { GhostMode } from './GhostMode.js';
import type { GhostPenState } from './GhostPenState.js';
import type { GhostState, HuntingState } from './GhostState.js';
import type { GhostWithModes } from './GhostWithModes.js';
import { Modes } from './Modes.js';
import type { PenStage } from './PenStage.js';
import { Stages } from './Stages.js';

/** Far longer than eyes ever need in the classic maze. In another, aiming straight at the door may never get there. */
const FRAMES_UNTIL_LOST = 901;

/**
 * @pattern State Context
 * Leaves its target, speed and movement to its current mode and its current stage, which choose their own successors.
 */
export class ArcadeGhost extends ChasingGhost implements GhostWithModes {
  /** @composition */
  public readonly framesDead: Counter = new Counter(FRAMES_UNTIL_LOST);
  /** @composition */
  private readonly modes: Modes = new Modes();
  /** @composition */
  private readonly stages: Stages = new Stages();
  private mode: GhostMode = this.modes.scatter;
  private stage: PenStage = this.stages.waiting;
  private outOfPenDirection: Direction = Direction.Left;

  public constructor(
    protected override readonly board: BoardWithLevels,
    house: HousePlan,
    personality: Personality,
  ) {
    super(board, house, personality);
  }

  public override getBoard(): BoardWithLevels {
    return this.board;
  }

  public getMode(): GhostMode {
    return this.mode;
  }

  public getGhostState(): GhostState {
    return this.mode.name;
  }

  public setGhostState(state: GhostState): void {
    this.mode = this.modes.named(state);
  }

  public getGhostPenState(): GhostPenState {
    return this.stage.name;
  }

  public setGhostPenState(state: GhostPenState): void {
    this.stage = this.stages.named(state);
  }

  public getOutOfPenDirection(): Direction {
    return this.outOfPenDirection;
  }

  public setOutOfPenDirection(direction: Direction): void {
    this.outOfPenDirection = direction;
  }

  public getSeat(): Point {
    return this.house.seat(this.personality.side);
  }

  public getScatterTarget(): TilePosition {
    return this.personality.scatterTarget(this.board.getMaze());
  }

  public getHuntingSpeed(): number {
    return this.board.getSpeeds().ghost;
  }

  public override getTarget(): TilePosition | null {
    return this.mode.getTarget(this);
  }

  public override chooseExit(junction: Junction): Direction {
    return this.mode.chooseExit(this, junction);
  }

  public override isDangerous(): boolean {
    return this.mode.isDangerous;
  }

  public isEdible(): boolean {
    return this.mode.isEdible;
  }

  public override start(): void {
    super.start();
    const { seatedDirection } = this.personality;
    this.outOfPenDirection = Direction.Left;
    this.framesDead.reset();
    this.mode = this.modes.scatter;
    this.stage = seatedDirection === null ? this.stages.roaming : this.stages.waiting;
    if (seatedDirection === null) return;
    this.setPosition(this.getSeat());
    this.face(seatedDirection);
  }

  public override nextMove(): void {
    if (this.mode.isGoingHome) this.framesDead.inc();
    else this.framesDead.reset();
    this.stage = this.stage.move(this, this.stages);
  }

  /** The ordinary move of an actor, for a ghost that is out of the house. */
  public followCorridor(): void {
    super.nextMove();
  }

  public updateSpeed(): void {
    this.setSpeed(this.stage.getSpeed(this));
  }

  public reverseDirectionIntention(): void {
    this.stage.reverse(this);
  }

  public changeGhostState(state: HuntingState): void {
    this.reverseDirectionIntention();
    this.mode = this.mode.obey(this.modes.hunting(state));
  }

  public frighten(): void {
    this.mode = this.mode.frighten(this.modes);
  }

  public flash(): void {
    this.mode = this.mode.flash(this.modes);
  }

  public calmDown(): void {
    this.mode = this.mode.calmDown(this.modes.hunting(this.board.getHuntingState()));
  }

  public beEaten(): void {
    this.mode = this.mode.beEaten(this.modes);
  }

  public revive(): void {
    this.mode = this.mode.revive(this.modes.hunting(this.board.getHuntingState()));
  }

  public release(): void {
    this.stage = this.stage.release(this.stages);
  }
}
