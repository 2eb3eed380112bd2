import type { GameType } from '../maze/GameType.js';
import type { Maze } from '../maze/Maze.js';
import type { Actor } from './Actor.js';
import type { Board } from './Board.js';
import type { BoardPart } from './BoardPart.js';
import { BoardState } from './BoardState.js';
import { PacMan } from './PacMan.js';

/**
 * @pattern TemplateMethod AbstractClass
 * Fixes the course of a frame: each part acts in turn, then the board sees whether play goes on.
 */
export abstract class AbstractBoard implements Board {
  /** @composition */
  protected maze: Maze;
  /** @composition */
  protected pacMan: Actor = new PacMan(this);
  protected state: BoardState = BoardState.Initial;
  protected frames: number = 0;
  /** @composition */
  private parts: readonly BoardPart[] = [];

  public constructor(private readonly gameType: GameType) {
    this.maze = gameType.createMaze();
  }

  public getGameType(): GameType {
    return this.gameType;
  }

  public getMaze(): Maze {
    return this.maze;
  }

  public getPacMan(): Actor {
    return this.pacMan;
  }

  public getBoardState(): BoardState {
    return this.state;
  }

  public getFrames(): number {
    return this.frames;
  }

  public initialize(): void {
    this.parts = this.listParts();
    this.startActors();
  }

  public initializeNewLevel(): void {
    this.maze = this.gameType.createMaze();
    this.startActors();
  }

  public initializeNewLife(): void {
    this.startActors();
  }

  public startActors(): void {
    for (const part of this.parts) part.start();
    this.state = BoardState.Initial;
  }

  public start(): void {
    this.state = BoardState.Started;
  }

  public nextFrame(): void {
    this.frames++;
    for (const part of this.parts) part.nextFrame();
    this.state = this.stateAfterFrame();
  }

  /** In the order in which they act within a frame. */
  protected abstract listParts(): BoardPart[];

  protected abstract stateAfterFrame(): BoardState;
}
