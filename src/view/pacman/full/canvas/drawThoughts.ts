import { GhostType } from '../../../../model/pacman/chase/GhostType.js';
import type { ReadonlyBoard } from '../../../../model/pacman/full/faces/ReadonlyBoard.js';
import type { ReadonlyGhost } from '../../../../model/pacman/full/faces/ReadonlyGhost.js';
import { SHY_DISTANCE } from '../../../../model/pacman/ghosts/Clyde.js';
import { GhostState } from '../../../../model/pacman/ghosts/GhostState.js';
import { centreOf, type Point, TILE_SIZE } from '../../../../model/pacman/maze/geometry.js';
import { GHOST_COLOURS } from '../../ghostColours.js';
import { onScreen } from './ArcadeMaze.js';
import type { Sprites } from './Sprites.js';

const PATH_TILES = 24;

/** Learn mode, on the maze: each ghost's target, and the way that it would take there. */
export function drawThoughts(board: ReadonlyBoard, sprites: Sprites): void {
  board.ghosts.forEach((ghost, index) => {
    const target = ghost.target();
    if (target === null) return;
    const colour = GHOST_COLOURS[ghost.type];
    // Each ghost has a lane and a size of its own, so that none hides another.
    const lane = 1.6 * index - 2.4;
    const half = 2.5 + index;
    sprites.paint({ x: lane, y: lane }, [[colour, pathOf(ghost), 1]]);

    // A target that is off the board is shown at its edge, and the panel gives its real place.
    const row = Math.min(Math.max(target.row, 0), board.maze.height - 1);
    const column = Math.min(Math.max(target.column, 0), board.maze.width - 1);
    sprites.paint(onScreen(centreOf({ row, column })), [
      [colour, `M${-half} ${-half}H${half}V${half}H${-half}Z`, 0.9],
    ]);
    if (ghost.state === GhostState.Chase) drawReasoning(ghost, onScreen(centreOf(target)), board, sprites);
  });
}

/** The pen is lifted where the way goes through a tunnel. */
function pathOf(ghost: ReadonlyGhost): string {
  const points = [ghost, ...ghost.path(PATH_TILES).map(centreOf)].map(onScreen);
  const steps = points.map(({ x, y }, index) => {
    const previous = points[index - 1];
    const isJoined = previous !== undefined && Math.hypot(x - previous.x, y - previous.y) < 2 * TILE_SIZE;
    return `${isJoined ? 'L' : 'M'}${x} ${y}`;
  });
  return steps.join('');
}

/** Inky's line from Blinky, and the circle inside which Clyde loses heart. */
function drawReasoning({ type }: ReadonlyGhost, target: Point, board: ReadonlyBoard, { pen }: Sprites): void {
  const blinky = board.ghosts.find((ghost) => ghost.type === GhostType.Blinky);
  const pacMan = onScreen(centreOf(board.pacMan.tile));
  pen.save();
  pen.setLineDash([1.5, 2.5]);
  pen.lineWidth = 0.6;
  pen.strokeStyle = GHOST_COLOURS[type];
  pen.beginPath();
  if (type === GhostType.Clyde) pen.arc(pacMan.x, pacMan.y, SHY_DISTANCE * TILE_SIZE, 0, 2 * Math.PI);
  if (type === GhostType.Inky && blinky) {
    const from = onScreen(centreOf(blinky.tile));
    pen.moveTo(from.x, from.y);
    pen.lineTo(target.x, target.y);
  }
  pen.stroke();
  pen.restore();
}
