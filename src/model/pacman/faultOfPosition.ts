import type { ActorSnapshot } from './actors/ReadonlyActor.js';
import { BoardState } from './BoardState.js';
import { GhostPenState } from './ghosts/GhostPenState.js';
import type { GhostSnapshot } from './ghosts/GhostSnapshot.js';
import { GhostState } from './ghosts/GhostState.js';
import type { GhostType } from './ghosts/GhostType.js';
import { COMPASS, type Direction, isSideways } from './maze/Direction.js';
import { centreOf, tileOf } from './maze/geometry.js';
import { HousePlan } from './maze/HousePlan.js';
import { Maze } from './maze/Maze.js';
import { Tile } from './maze/Tile.js';
import type { Snapshot } from './Snapshot.js';

export type PositionFault = Readonly<
  | { kind: 'other-walls' }
  | { kind: 'no-spare-life' }
  | { kind: 'off-corridor'; actor: GhostType | 'pacMan' }
  | { kind: 'out-of-house'; actor: GhostType }
  | { kind: 'blue-without-fright'; actor: GhostType }
  | { kind: 'ghost-twice'; actor: GhostType }
>;

export function faultOfCast(ghosts: readonly Pick<GhostSnapshot, 'type'>[]): PositionFault | null {
  const twin = ghosts.find((ghost) => ghosts.find(({ type }) => type === ghost.type) !== ghost);
  return twin ? { kind: 'ghost-twice', actor: twin.type } : null;
}

/** The first reason why the rules could not go on from a position that a file gives, or `null`. */
export function faultOfPosition(position: Snapshot): PositionFault | null {
  const { pacMan, ghosts } = position;
  if (withoutDots(position.tiles) !== withoutDots(position.maze)) return { kind: 'other-walls' };
  if (position.state === BoardState.LifeOver && position.lives === 0) return { kind: 'no-spare-life' };
  const maze = new Maze(position.maze);
  if (!isInCorridor(pacMan, pacMan.drift, maze)) return { kind: 'off-corridor', actor: 'pacMan' };
  for (const ghost of ghosts) {
    const { type: actor, state, penState } = ghost;
    const isBlue = state === GhostState.Frightened || state === GhostState.FrightenedEnd;
    if (isBlue && position.fright.framesLeft === 0) return { kind: 'blue-without-fright', actor };
    if (penState !== GhostPenState.Out) {
      if (!isInHouse(ghost, maze)) return { kind: 'out-of-house', actor };
    } else if (!isInCorridor(ghost, null, maze) || maze.exits(tileOf(ghost)).length === 0) {
      return { kind: 'off-corridor', actor };
    }
  }
  return null;
}

function withoutDots(rows: readonly string[]): string {
  return rows
    .map((row) => Array.from(row, (sign) => Tile.BY_SIGN.get(sign)?.clearDot().sign).join(''))
    .join();
}

/** On a corridor's centre line, facing along it, and not nearer to a wall than a centre is. */
function isInCorridor(actor: ActorSnapshot, drift: Direction | null, maze: Maze): boolean {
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
    (side) => pastCentre(side) <= 0 || maze.isOpen(tile, side),
  );
  return !maze.tileAt(tile).isWall && isOnLine && hasRoom;
}

/** Inside, or on the way between the inside and the door point. */
function isInHouse(ghost: GhostSnapshot, maze: Maze): boolean {
  const house = HousePlan.of(maze);
  const isInDoorway =
    ghost.x === house?.doorPoint.x && ghost.y >= house.doorPoint.y && ghost.y <= house.floor;
  return isInDoorway || maze.tileAt(tileOf(ghost)) === Tile.HOUSE;
}
