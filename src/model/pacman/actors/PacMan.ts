import { COMPASS, Direction } from '../maze/Direction.js';
import { isSameTile } from '../maze/geometry.js';
import { Actor } from './Actor.js';
import type { ActorSnapshot } from './ReadonlyActor.js';
import type { ReadonlyPacMan } from './ReadonlyPacMan.js';

export type PacManSnapshot = ActorSnapshot &
  Readonly<{
    isBlocked: boolean;
    hasEnteredTile: boolean;
    stopTime: number;

    /** While he cuts a corner: the way that he was going before. */
    drift: Direction | null;
  }>;

/**
 * @pattern TemplateMethod ConcreteClass
 * Turns back at once, takes any other intention at the next centre or forgets it, and stops at a wall.
 */
export class PacMan extends Actor implements ReadonlyPacMan {
  public isBlocked = false;

  /** Whether the latest frame brought him into another tile. */
  public hasEnteredTile = false;

  /** The frames for which he still stands, after eating. */
  public stopTime = 0;

  public get speed(): number {
    const { speeds } = this.board.level;
    return this.board.isFrightOn ? speeds.pacManInFright : speeds.pacMan;
  }

  public start(): void {
    const pose = { ...this.board.layout.pacManStart, direction: Direction.Left, intention: null };
    this.restore({ ...pose, isBlocked: false, hasEnteredTile: false, stopTime: 0, drift: null });
  }

  public nextFrame(): void {
    const before = this.tile;
    if (this.stopTime > 0) this.stopTime--;
    else this.nextMove();
    this.hasEnteredTile = !isSameTile(before, this.tile);
  }

  public snapshot(): PacManSnapshot {
    const { isBlocked, hasEnteredTile, stopTime } = this;
    return { ...this.pose(), isBlocked, hasEnteredTile, stopTime, drift: null };
  }

  public restore(snapshot: PacManSnapshot): void {
    this.takePose(snapshot);
    this.isBlocked = snapshot.isBlocked;
    this.hasEnteredTile = snapshot.hasEnteredTile;
    this.stopTime = snapshot.stopTime;
  }

  protected setOff(_step: number): boolean {
    const { intention } = this;
    const isOnCentre = this.isOnCentre();
    if (intention === COMPASS[this.direction].opposite) this.turn(intention);
    else if (intention !== null && isOnCentre && this.canGo(intention)) this.turn(intention);
    this.isBlocked = isOnCentre && !this.canGo(this.direction);
    if (this.isBlocked) this.intention = null;
    return !this.isBlocked;
  }

  protected decideAtCentre(): void {
    if (this.intention !== null && this.canGo(this.intention)) this.turn(this.intention);
    this.intention = null;
  }

  protected turn(direction: Direction): void {
    this.direction = direction;
    this.intention = null;
  }
}
