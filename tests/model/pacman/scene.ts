import { Container, ContainerModule } from 'inversify';
import { bindPacManModel } from '../../../src/app/pacman/pacmanModel.js';
import { MACHINERY, type Machinery } from '../../../src/model/core/Machinery.js';
import { PlainMachinery } from '../../../src/model/core/PlainMachinery.js';
import { Board } from '../../../src/model/pacman/Board.js';
import type { BoardEvent } from '../../../src/model/pacman/BoardEvent.js';
import { BoardState } from '../../../src/model/pacman/BoardState.js';
import type { Ghost } from '../../../src/model/pacman/ghosts/Ghost.js';
import { GHOST_TYPES, GhostType } from '../../../src/model/pacman/ghosts/GhostType.js';
import { Direction } from '../../../src/model/pacman/maze/Direction.js';
import { centreOf, type Point, type TilePosition } from '../../../src/model/pacman/maze/geometry.js';
import { CLASSIC_MAZE } from '../../../src/model/pacman/maze/mazes.js';
import type { PacManGame } from '../../../src/model/pacman/PacManGame.js';
import { PacManGameFactory } from '../../../src/model/pacman/PacManGameFactory.js';
import {
  CORNERING,
  PLAIN_TURNS,
  USUAL_SETTINGS,
  type PacManSettings,
} from '../../../src/model/pacman/PacManSettings.js';
import { PositionFactory } from '../../../src/model/pacman/PositionFactory.js';
import type { Scenario } from '../../../src/model/pacman/Scenario.js';

import 'reflect-metadata';

export const { Up, Left, Down, Right } = Direction;
export const { Blinky, Pinky, Inky, Clyde } = GhostType;
export const TURNINGS = [CORNERING, PLAIN_TURNS];

function containerWith(machinery: Machinery) {
  const container = new Container({ autobind: true });
  container.bind(MACHINERY).toConstantValue(machinery);
  container.load(
    new ContainerModule(({ bind }) => {
      bindPacManModel(bind);
    }),
  );
  return container;
}

export const gamesWith = (machinery: Machinery) => containerWith(machinery).get(PacManGameFactory);
export const games = gamesWith(new PlainMachinery());
export const positions = containerWith(new PlainMachinery()).get(PositionFactory);

/** A maze with this sign on each of these tiles, given as [row, column]. */
export function withTiles(maze: readonly string[], sign: string, ...tiles: [number, number][]) {
  return maze.map((signs, row) =>
    Array.from(signs, (old, column) => (tiles.some(([r, c]) => r === row && c === column) ? sign : old)).join(
      '',
    ),
  );
}

/** The classic maze, with the ghosts walled into the loop round their house. */
export const RING = withTiles(CLASSIC_MAZE, '#', [13, 12], [13, 15], [17, 8], [17, 19], [21, 9], [21, 18]);

export const DOOR_POINT = { x: 112, y: 115 };
export const placedOut = (type: GhostType) => ({ type, ...DOOR_POINT, direction: Left });
export const on = (row: number, column: number) => centreOf({ row, column });
export const pixelOf = ({ x, y }: Point) => `${Math.floor(x)},${Math.floor(y)}`;
export const pairOf = (tile: TilePosition | null) => tile && [tile.row, tile.column];

/** The four ghosts, one of which differs from its usual start. */
export function allGhostsWith(draft: NonNullable<Scenario['ghosts']>[number]) {
  return GHOST_TYPES.map((type) => (type === draft.type ? draft : { type }));
}

/** A started game, with its board laid open so that a test can look at it and arrange it. */
export class Scene {
  readonly game: PacManGame;
  readonly events: BoardEvent[] = [];

  constructor(
    scenario: Scenario = {},
    { turning = CORNERING, ...settings }: Partial<PacManSettings> & { turning?: string } = {},
  ) {
    const setup = { seed: 1, seats: 1, rules: [turning], settings: { ...USUAL_SETTINGS, ...settings } };
    this.game = games.create({ ...setup, scenario: { phase: BoardState.Started, ...scenario } });
    this.game.watch(0, { update: (event) => this.events.push(event) });
  }

  get board() {
    const { board } = this.game.viewFor(0);
    if (board instanceof Board) return board;
    throw new Error('The view no longer holds the board itself');
  }

  get phase() {
    return this.game.viewFor(0).phase;
  }

  get pacMan() {
    return this.board.pacMan;
  }

  get score() {
    return this.board.scoreboard.score;
  }

  get dots() {
    return this.board.maze.numberOfDots;
  }

  ghost(type: GhostType) {
    return this.board.ghosts.find((ghost) => ghost.type === type) as Ghost;
  }

  ask(direction: Direction) {
    this.game.play({ kind: 'steer', direction });
    return this;
  }

  frames(count = 1) {
    for (let frame = 0; frame < count; frame++) this.game.tick();
    return this;
  }

  /** Plays until something is true, and says how many frames that took. */
  until(isDone: () => boolean, limit = 70_000) {
    for (let frames = 0; frames <= limit; frames++) {
      if (isDone()) return frames;
      this.game.tick();
    }
    throw new Error(`Still not so after ${limit} frames`);
  }

  /** Each direction in turn, as far as the wall. */
  run(...directions: Direction[]) {
    for (const direction of directions)
      this.ask(direction)
        .frames()
        .until(() => this.pacMan.isBlocked);
    return this;
  }

  /** Moves Pac-Man alone, with no eating, and gives his pixel after each move. */
  moves(count: number, step?: number) {
    return Array.from({ length: count }, () => {
      this.pacMan.nextMove(step);
      return pixelOf(this.pacMan);
    });
  }

  /** A ghost's next changes of direction, each as [direction, row, column]. All must be on a centre. */
  turnsOf(type: GhostType, count: number, move: () => unknown = () => this.frames()) {
    const ghost = this.ghost(type);
    return Array.from({ length: count }, () => {
      const { direction } = ghost;
      for (let moves = 0; ghost.direction === direction && moves < 1000; moves++) move();
      return [ghost.direction, (ghost.y - 3) / 8, (ghost.x - 3) / 8];
    });
  }

  /** Begins a new life or a new level, as if the last had just ended. */
  goOn(kind: 'new-life' | 'next-level') {
    const phase = kind === 'new-life' ? BoardState.LifeOver : BoardState.LevelOver;
    this.game.restore({ ...this.game.snapshot(), phase });
    this.game.play({ kind });
    this.game.play({ kind: 'start' });
    return this;
  }
}
