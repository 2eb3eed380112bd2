import { inject, injectable } from 'inversify';
import { firstRepeated } from '../../model/core/lists.js';
import { Random } from '../../model/core/Random.js';
import { BoardState } from '../../model/pacman/board/BoardState.js';
import { GHOST_TYPES } from '../../model/pacman/chase/GhostType.js';
import { HousePlan } from '../../model/pacman/chase/HousePlan.js';
import type { ActorSnapshot } from '../../model/pacman/full/faces/ReadonlyActor.js';
import { USUAL_SETTINGS } from '../../model/pacman/full/PacManSettings.js';
import { PositionFactory } from '../../model/pacman/full/PositionFactory.js';
import type { Scenario } from '../../model/pacman/full/Scenario.js';
import type { GhostSnapshot, Snapshot } from '../../model/pacman/full/Snapshot.js';
import { GhostPenState } from '../../model/pacman/ghosts/GhostPenState.js';
import { GhostState } from '../../model/pacman/ghosts/GhostState.js';
import { COMPASS, type Direction, isSideways } from '../../model/pacman/maze/Direction.js';
import { centreOf, tileOf } from '../../model/pacman/maze/geometry.js';
import { GridMaze } from '../../model/pacman/maze/GridMaze.js';
import type { Maze } from '../../model/pacman/maze/Maze.js';
import { Tile } from '../../model/pacman/maze/Tile.js';
import { POSITION_MESSAGES, type PositionMessages } from './PositionMessages.js';

/** Finds what makes a well-formed position impossible. Each method returns the reason, or `null`. */
@injectable()
export class PositionChecker {
  public constructor(
    @inject(PositionFactory) private readonly positions: PositionFactory,
    @inject(POSITION_MESSAGES) private readonly messages: PositionMessages,
  ) {}

  public faultOfScenario(scenario: Scenario): string | null {
    // It must hold under any options: plain turns cut no corner, and there may be no spare life.
    if (scenario.pacMan?.drift) return this.messages.inMidCut;
    const settings = { ...USUAL_SETTINGS, spareLives: 0 };
    const position = this.positions.complete(scenario, settings, Random.fromSeed(0));
    return this.faultOfTwins(scenario.ghosts ?? []) ?? this.faultOfSnapshot(position);
  }

  public faultOfSnapshot(snapshot: Snapshot): string | null {
    const { pacMan, ghosts, fright } = snapshot;
    const maze = new GridMaze(snapshot.maze);
    if (this.withoutDots(snapshot.tiles) !== this.withoutDots(snapshot.maze)) return this.messages.otherWalls;
    if (snapshot.phase === BoardState.LifeOver && snapshot.spareLives === 0) return this.messages.noSpareLife;
    if (!this.isInCorridor(pacMan, pacMan.drift, maze)) return this.messages.offCorridor('pacMan');
    if (fright.ghostsEaten + ghosts.filter(isBlue).length > GHOST_TYPES.length)
      return this.messages.tooManyEaten;
    const faults = ghosts.map((ghost) => this.faultOfGhost(ghost, fright.framesLeft > 0, maze));
    return this.faultOfTwins(ghosts) ?? faults.find((fault) => fault !== null) ?? null;
  }

  private faultOfTwins(ghosts: readonly Pick<GhostSnapshot, 'type'>[]): string | null {
    const repeated = firstRepeated(ghosts.map(({ type }) => type));
    return repeated === undefined ? null : this.messages.repeatedGhost(repeated);
  }

  private faultOfGhost(ghost: GhostSnapshot, isFrightOn: boolean, maze: Maze): string | null {
    const { type, penState } = ghost;
    if (isBlue(ghost) && !isFrightOn) return this.messages.blueWithoutFright(type);
    if (penState !== GhostPenState.Out)
      return this.isInHouse(ghost, maze) ? null : this.messages.outOfHouse(type);
    const canMove = this.isInCorridor(ghost, null, maze) && maze.getExits(tileOf(ghost)).length > 0;
    return canMove ? null : this.messages.offCorridor(type);
  }

  private withoutDots(rows: readonly string[]): string {
    return rows.map((row) => Array.from(row, (sign) => Tile.withSign(sign).clearDot().sign).join('')).join();
  }

  /** On a corridor's centre line, facing along it, and not nearer to a wall than a centre is. */
  private isInCorridor(actor: ActorSnapshot, drift: Direction | null, maze: Maze): boolean {
    const tile = tileOf(actor);
    const centre = centreOf(tile);
    const pastCentre = (direction: Direction): number =>
      COMPASS[direction].dx * (actor.x - centre.x) + COMPASS[direction].dy * (actor.y - centre.y);
    const { opposite, clockwise } = COMPASS[actor.direction];
    const isOnLine =
      drift === null
        ? pastCentre(clockwise) === 0
        : isSideways(drift, actor.direction) && pastCentre(drift) < 0;
    const hasRoom = [actor.direction, opposite].every(
      (side) => pastCentre(side) <= 0 || !maze.getNeighbourTile(tile, side).isWall,
    );
    return !maze.getTile(tile).isWall && isOnLine && hasRoom;
  }

  /** Inside, or on the way between the inside and the door point. */
  private isInHouse(ghost: GhostSnapshot, maze: Maze): boolean {
    const house = HousePlan.of(maze);
    const isInDoorway =
      ghost.x === house?.doorPoint.x && ghost.y >= house.doorPoint.y && ghost.y <= house.floor;
    return isInDoorway || maze.getTile(tileOf(ghost)) === Tile.HOUSE;
  }
}

function isBlue({ state }: GhostSnapshot): boolean {
  return state === GhostState.Frightened || state === GhostState.FrightenedEnd;
}
