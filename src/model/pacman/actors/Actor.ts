import { COMPASS, Direction } from '../maze/Direction.js';
import { TILE_CENTRE, TILE_SIZE, tileOf, wrapped, type Point, type TilePosition } from '../maze/geometry.js';
import type { ActorBoard } from './ActorBoard.js';
import type { ReadonlyActor } from './ReadonlyActor.js';

/** Inside an actor, lengths are whole hundredths of a pixel, so that positions are exact. */
export const PIXEL = 100;
const TILE = TILE_SIZE * PIXEL;
const CENTRE = TILE_CENTRE * PIXEL;

/**
 * @pattern TemplateMethod AbstractClass
 * Fixes how anybody travels along a corridor without skipping a tile's centre, and leaves open what is decided there.
 */
export abstract class Actor implements ReadonlyActor {
  public direction: Direction = Direction.Left;
  /** The direction that it will take as soon as it can. */
  public intention: Direction | null = null;
  private exactX: number = 0;
  private exactY: number = 0;

  public constructor(protected readonly board: ActorBoard) {}

  public abstract get speed(): number;

  public get x(): number {
    return this.exactX / PIXEL;
  }

  public get y(): number {
    return this.exactY / PIXEL;
  }

  public get tile(): TilePosition {
    return tileOf(this);
  }

  public setPosition(point: Point): void {
    this.exactX = Math.round(point.x * PIXEL);
    this.exactY = Math.round(point.y * PIXEL);
  }

  /** The template method. A step may jump over a centre, so it is cut in two there. */
  public nextMove(step: number = this.speed): void {
    if (!this.setOff(step)) return;
    const direction = this.direction;
    const toCentre = this.distanceToCentre(direction);
    if (step < toCentre) {
      this.advance(direction, step);
      return;
    }
    this.advance(direction, toCentre);
    this.decideAtCentre();
    const goesStraightOn = this.direction === direction && this.canGo(direction);
    if (goesStraightOn) this.advance(direction, step - toCentre);
  }

  /** Goes back to where a life begins. */
  public abstract start(): void;
  public abstract nextFrame(): void;

  /** The first step of the template. False if the actor makes no ordinary move this time. */
  protected abstract setOff(step: number): boolean;

  /** The second step of the template: the actor is exactly on a centre, and may change its direction. */
  protected abstract decideAtCentre(): void;

  protected isOnCentre(): boolean {
    return this.exactX % TILE === CENTRE && this.exactY % TILE === CENTRE;
  }

  protected canGo(direction: Direction): boolean {
    return this.board.maze.isOpen(this.tile, direction);
  }

  /** To the next centre that way: a whole tile, for an actor that is on one. */
  protected distanceToCentre(direction: Direction): number {
    const { dx, dy } = COMPASS[direction];
    const distance = wrapped(dx * (CENTRE - this.exactX) + dy * (CENTRE - this.exactY), TILE);
    return distance === 0 ? TILE : distance;
  }

  /** The tile in which a straight move would end. */
  protected tileAfter(distance: number): TilePosition {
    const { dx, dy } = COMPASS[this.direction];
    const { width, height } = this.board.maze;
    return {
      row: wrapped(Math.floor((this.exactY + dy * distance) / TILE), height),
      column: wrapped(Math.floor((this.exactX + dx * distance) / TILE), width),
    };
  }

  protected advance(direction: Direction, distance: number): void {
    const { dx, dy } = COMPASS[direction];
    const { width, height } = this.board.maze;
    this.exactX = wrapped(this.exactX + dx * distance, width * TILE);
    this.exactY = wrapped(this.exactY + dy * distance, height * TILE);
  }
}
