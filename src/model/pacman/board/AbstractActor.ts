import { COMPASS, Direction } from '../maze/Direction.js';
import { type Point, TILE_CENTRE, TILE_SIZE, type TilePosition, wrapped } from '../maze/geometry.js';
import type { Actor } from './Actor.js';
import type { Board } from './Board.js';

/** Inside an actor, lengths are whole hundredths of a pixel, so that positions are exact. */
export const PIXEL = 100;
const TILE = TILE_SIZE * PIXEL;
const CENTRE = TILE_CENTRE * PIXEL;

/**
 * @pattern TemplateMethod AbstractClass
 * Fixes how anybody travels along a corridor without skipping a tile's centre, and leaves open what is decided there.
 */
export abstract class AbstractActor implements Actor {
  protected direction: Direction = Direction.Left;
  protected intention: Direction | null = null;
  protected blocked: boolean = false;
  /** The length of one move. */
  protected step: number = PIXEL;
  private x: number = 0;
  private y: number = 0;
  private stopTime: number = 0;

  public constructor(protected readonly board: Board) {}

  public getBoard(): Board {
    return this.board;
  }

  public getX(): number {
    return Math.floor(this.getRealX());
  }

  public getY(): number {
    return Math.floor(this.getRealY());
  }

  public getRealX(): number {
    return this.x / PIXEL;
  }

  public getRealY(): number {
    return this.y / PIXEL;
  }

  public setPosition(point: Point): void {
    this.x = Math.round(point.x * PIXEL);
    this.y = Math.round(point.y * PIXEL);
  }

  public getCurrentTile(): TilePosition {
    return { row: Math.floor(this.y / TILE), column: Math.floor(this.x / TILE) };
  }

  public getDirection(): Direction {
    return this.direction;
  }

  public setDirection(direction: Direction): void {
    this.direction = direction;
  }

  public getIntention(): Direction | null {
    return this.intention;
  }

  public setIntention(direction: Direction | null): void {
    this.intention = direction;
  }

  public getSpeed(): number {
    return this.step / PIXEL;
  }

  public setSpeed(speed: number): void {
    this.step = Math.round(speed * PIXEL);
  }

  public getStopTime(): number {
    return this.stopTime;
  }

  public setStopTime(frames: number): void {
    this.stopTime = frames;
  }

  public isBlocked(): boolean {
    return this.blocked;
  }

  public start(): void {
    this.blocked = false;
    this.stopTime = 0;
  }

  public nextFrame(): void {
    if (this.stopTime > 0) this.stopTime--;
    else this.nextMove();
  }

  /** The template method. A step may jump over a centre, so it is cut in two there. */
  public nextMove(): void {
    if (!this.setOff()) return;
    const direction = this.direction;
    const toCentre = this.distanceToCentre(direction);
    this.advance(direction, Math.min(this.step, toCentre));
    if (this.step < toCentre) return;
    this.decideAtCentre();
    const goesStraightOn = this.direction === direction && this.canGo(direction);
    if (goesStraightOn) this.advance(direction, this.step - toCentre);
  }

  /** The first step of the template. False if the actor makes no ordinary move this time. */
  protected abstract setOff(): boolean;

  /** The second step of the template: the actor is exactly on a centre, and may change its direction. */
  protected abstract decideAtCentre(): void;

  protected isOnCentre(): boolean {
    return this.x % TILE === CENTRE && this.y % TILE === CENTRE;
  }

  protected canGo(direction: Direction): boolean {
    return !this.board.getMaze().getNeighbourTile(this.getCurrentTile(), direction).isWall;
  }

  /** To the next centre that way: a whole tile, for an actor that is on one. */
  protected distanceToCentre(direction: Direction): number {
    const { dx, dy } = COMPASS[direction];
    const distance = wrapped(dx * (CENTRE - this.x) + dy * (CENTRE - this.y), TILE);
    return distance === 0 ? TILE : distance;
  }

  protected advance(direction: Direction, distance: number): void {
    const { dx, dy } = COMPASS[direction];
    const maze = this.board.getMaze();
    this.x = wrapped(this.x + dx * distance, maze.getPixelWidth() * PIXEL);
    this.y = wrapped(this.y + dy * distance, maze.getPixelHeight() * PIXEL);
  }
}
