import { COMPASS, Direction } from '../maze/Direction.js';
import { isSameTile } from '../maze/geometry.js';
import { Actor } from './Actor.js';
import type { ReadonlyPacMan } from './ReadonlyPacMan.js';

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
    this.setPosition(this.board.layout.pacManStart);
    this.turn(Direction.Left);
    this.isBlocked = false;
    this.hasEnteredTile = false;
    this.stopTime = 0;
  }

  public nextFrame(): void {
    const before = this.tile;
    if (this.stopTime > 0) this.stopTime--;
    else this.nextMove();
    this.hasEnteredTile = !isSameTile(before, this.tile);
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
