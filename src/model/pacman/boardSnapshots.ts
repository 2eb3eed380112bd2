// Between a board and its snapshot. The rules know nothing of saving, so this reaches a few private fields with
// brackets, which the compiler checks: it is what reflection does for a serialiser in Java.
import { Random } from '../core/Random.js';
import type { Actor } from './actors/Actor.js';
import { CorneringPacMan } from './actors/CorneringPacMan.js';
import type { PacMan } from './actors/PacMan.js';
import type { ActorSnapshot } from './actors/ReadonlyActor.js';
import type { Board } from './Board.js';
import type { Ghost } from './ghosts/Ghost.js';
import { GHOST_TYPES } from './ghosts/GhostType.js';
import type { GhostHouse } from './house/GhostHouse.js';
import { Level } from './levels/Level.js';
import { Maze } from './maze/Maze.js';
import type { BoardSnapshot, GhostSnapshot, HouseSnapshot, PacManSnapshot } from './Snapshot.js';

export function boardSnapshot(board: Board): BoardSnapshot {
  const { scoreboard, fright } = board;
  return {
    maze: board.layout.rows,
    tiles: board.maze.rows(),
    level: board.level.number,
    levelsCleared: board.levelsCleared,
    frames: board.frames,
    score: scoreboard.score,
    spareLives: scoreboard.spareLives,
    hasWonExtraLife: scoreboard['hasWonExtraLife'],
    pacMan: pacManSnapshot(board.pacMan),
    ghosts: board.ghosts.map(ghostSnapshot),
    house: houseSnapshot(board.house),
    timetable: board.timetable.elapsed,
    fright: { framesLeft: fright.framesLeft, ghostsEaten: fright['ghostsEaten'] },
    bonus: board.bonus.framesLeft,
    random: board.random.state(),
  };
}

/** The board has the layout and the ghosts of the snapshot. */
export function restoreBoard(board: Board, saved: BoardSnapshot): void {
  board.maze = new Maze(saved.tiles);
  board.level = new Level(saved.level);
  board.levelsCleared = saved.levelsCleared;
  board.frames = saved.frames;
  board.scoreboard.score = saved.score;
  board.scoreboard.spareLives = saved.spareLives;
  board.scoreboard['hasWonExtraLife'] = saved.hasWonExtraLife;
  restorePacMan(board.pacMan, saved.pacMan);
  for (const savedGhost of saved.ghosts) {
    const ghost = board.ghosts.find(({ type }) => type === savedGhost.type);
    if (ghost !== undefined) restoreGhost(ghost, savedGhost);
  }
  board.house.startLevel(board.level);
  restoreHouse(board.house, saved.house);
  board.timetable.elapsed = saved.timetable;
  board.fright.framesLeft = saved.fright.framesLeft;
  board.fright['ghostsEaten'] = saved.fright.ghostsEaten;
  board.bonus.framesLeft = saved.bonus;
  board.random = new Random(saved.random);
}

export function ghostSnapshot(ghost: Ghost): GhostSnapshot {
  const { type, state, penState, exitDirection } = ghost;
  return { type, ...actorSnapshot(ghost), state, penState, exitDirection, framesDead: ghost['framesDead'] };
}

export function restoreGhost(ghost: Ghost, saved: GhostSnapshot): void {
  restoreActor(ghost, saved);
  ghost['modes'].restore(saved.state);
  ghost['stages'].restore(saved.penState);
  ghost.exitDirection = saved.exitDirection;
  ghost['framesDead'] = saved.framesDead;
}

function pacManSnapshot(pacMan: PacMan): PacManSnapshot {
  const { isBlocked, hasEnteredTile, stopTime } = pacMan;
  const drift = pacMan instanceof CorneringPacMan ? pacMan['drift'] : null;
  return { ...actorSnapshot(pacMan), isBlocked, hasEnteredTile, stopTime, drift };
}

function restorePacMan(pacMan: PacMan, saved: PacManSnapshot): void {
  restoreActor(pacMan, saved);
  pacMan.isBlocked = saved.isBlocked;
  pacMan.hasEnteredTile = saved.hasEnteredTile;
  pacMan.stopTime = saved.stopTime;
  if (pacMan instanceof CorneringPacMan) pacMan['drift'] = saved.drift;
}

function actorSnapshot({ x, y, direction, intention }: Actor): ActorSnapshot {
  return { x, y, direction, intention };
}

function restoreActor(actor: Actor, saved: ActorSnapshot): void {
  actor.setPosition(saved);
  actor.direction = saved.direction;
  actor.intention = saved.intention;
}

function houseSnapshot(house: GhostHouse): HouseSnapshot {
  const { blinky, pinky, inky, clyde } = house.dotCounters;
  return {
    dotCounters: { blinky: blinky.value, pinky: pinky.value, inky: inky.value, clyde: clyde.value },
    globalCounter: house.globalCounter,
    noDotTimer: house.noDotTimer.value,
    isElroySuspended: house.isElroySuspended,
  };
}

function restoreHouse(house: GhostHouse, saved: HouseSnapshot): void {
  for (const type of GHOST_TYPES) house.dotCounters[type].value = saved.dotCounters[type];
  house.globalCounter = saved.globalCounter;
  house.noDotTimer.value = saved.noDotTimer;
  house.isElroySuspended = saved.isElroySuspended;
}
