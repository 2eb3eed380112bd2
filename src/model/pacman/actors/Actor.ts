import { COMPASS, Direction } from '../maze/Direction.js';
import { TILE_CENTRE, TILE_SIZE, wrapped, type Point, type TilePosition } from '../maze/geometry.js';
import type { ActorBoard } from './ActorBoard.js';
import type { ActorSnapshot, ReadonlyActor } from './ReadonlyActor.js';

/** Inside an actor, lengths are whole hundredths of a pixel, so that positions are exact. */
export const PIXEL = 100;
const TILE = TILE_SIZE * PIXEL;
const CENTRE = TILE_CENTRE * PIXEL;

/**
 * @pattern TemplateMethod AbstractClass
 * Fixes how anybody travels along a corridor without skipping a tile's centre, and leaves open what is decided there.
 */
export abstract class Actor<Board extends ActorBoard = ActorBoard> implements ReadonlyActor {
  public direction: Direction = Direction.Left;
  public intention: Direction | null = null;
  private exactX = 0;
  private exactY = 0;
  private currentTile: TilePosition = { row: 0, column: 0 };

  public constructor(protected readonly board: Board) {}

  public abstract get speed(): number;

  public get x(): number {
    return this.exactX / PIXEL;
  }

  public get y(): number {
    return this.exactY / PIXEL;
  }

  public get tile(): TilePosition {
    return this.currentTile;
  }

  public setPosition({ x, y }: Point): void {
    this.place(Math.round(x * PIXEL), Math.round(y * PIXEL));
  }

  /** The template method. A step may jump over a centre, so it is cut in two there. */
  public nextMove(step: number = this.speed): void {
    if (!this.setOff(step)) return;
    const { direction } = this;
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
    return wrapped(dx * (CENTRE - this.exactX) + dy * (CENTRE - this.exactY), TILE) || TILE;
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
    this.place(
      wrapped(this.exactX + dx * distance, width * TILE),
      wrapped(this.exactY + dy * distance, height * TILE),
    );
  }

  protected pose(): ActorSnapshot {
    return { x: this.x, y: this.y, direction: this.direction, intention: this.intention };
  }

  protected takePose(pose: ActorSnapshot): void {
    this.setPosition(pose);
    this.direction = pose.direction;
    this.intention = pose.intention;
  }

  private place(exactX: number, exactY: number): void {
    this.exactX = exactX;
    this.exactY = exactY;
    this.currentTile = { row: (exactY - (exactY % TILE)) / TILE, column: (exactX - (exactX % TILE)) / TILE };
  }
}
