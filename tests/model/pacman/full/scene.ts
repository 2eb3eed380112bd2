import { Container } from 'inversify';
import { MACHINERY } from '../../../../src/model/core/Machinery.js';
import { PlainMachinery } from '../../../../src/model/core/PlainMachinery.js';
import { BoardState } from '../../../../src/model/pacman/board/BoardState.js';
import type { GhostType } from '../../../../src/model/pacman/chase/GhostType.js';
import type { ReadonlyGhost } from '../../../../src/model/pacman/full/faces/ReadonlyGhost.js';
import type { PacManEvent } from '../../../../src/model/pacman/full/PacManEvent.js';
import type { PacManGame } from '../../../../src/model/pacman/full/PacManGame.js';
import { PacManGameFactory } from '../../../../src/model/pacman/full/PacManGameFactory.js';
import {
  CORNERING,
  type PacManSettings,
  PLAIN_TURNS,
  USUAL_SETTINGS,
} from '../../../../src/model/pacman/full/PacManSettings.js';
import { PositionFactory } from '../../../../src/model/pacman/full/PositionFactory.js';
import type { Scenario } from '../../../../src/model/pacman/full/Scenario.js';
import type { Direction } from '../../../../src/model/pacman/maze/Direction.js';
import { centreOf, type Point, type TilePosition } from '../../../../src/model/pacman/maze/geometry.js';
import { Left } from '../board/play.js';
import { DOOR_POINT } from '../chase/turnsOf.js';

import 'reflect-metadata';

export const TURNINGS = [CORNERING, PLAIN_TURNS];

const container = new Container({ autobind: true });
container.bind(MACHINERY).toConstantValue(new PlainMachinery());
export const games = container.get(PacManGameFactory);
export const positions = container.get(PositionFactory);

export const placedOut = (type: GhostType) => ({ type, ...DOOR_POINT, direction: Left });
export const on = (row: number, column: number) => centreOf({ row, column });
export const pixelOf = ({ x, y }: Point) => `${Math.floor(x)},${Math.floor(y)}`;
export const pairOf = (tile: TilePosition | null) => tile && [tile.row, tile.column];

/** A started game, set up by a scenario. */
export class Scene {
  readonly game: PacManGame;
  readonly events: PacManEvent[] = [];

  constructor(
    scenario: Scenario = {},
    { turning = CORNERING, ...settings }: Partial<PacManSettings> & { turning?: string } = {},
  ) {
    const setup = { seed: 1, seats: 1, rules: [turning], settings: { ...USUAL_SETTINGS, ...settings } };
    this.game = games.create({ ...setup, scenario: { phase: BoardState.Started, ...scenario } });
    this.game.watch(0, { update: (event) => this.events.push(event) });
  }

  get board() {
    return this.game.viewFor(0).board;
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
    return this.board.ghosts.find((ghost) => ghost.type === type) as ReadonlyGhost;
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

  /** Begins a new life or a new level, as if the last had just ended. */
  goOn(kind: 'new-life' | 'next-level') {
    const phase = kind === 'new-life' ? BoardState.LifeOver : BoardState.LevelOver;
    this.game.restore({ ...this.game.snapshot(), phase });
    this.game.play({ kind });
    this.game.play({ kind: 'start' });
    return this;
  }
}
