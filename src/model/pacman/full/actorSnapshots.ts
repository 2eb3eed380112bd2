// Between an actor and its snapshot. The course's interface sets all but two things, which are reached with brackets.
import type { Actor } from '../board/Actor.js';
import { PacMan } from '../board/PacMan.js';
import { CorneringPacMan } from '../bonus/CorneringPacMan.js';
import type { ArcadeGhost } from '../ghosts/ArcadeGhost.js';
import type { ActorSnapshot } from './faces/ReadonlyActor.js';
import type { GhostSnapshot, PacManSnapshot } from './Snapshot.js';

export function pacManSnapshot(pacMan: Actor, hasEnteredTile: boolean): PacManSnapshot {
  const drift = pacMan instanceof CorneringPacMan ? pacMan['drift'] : null;
  return {
    ...actorSnapshot(pacMan),
    isBlocked: pacMan.isBlocked(),
    hasEnteredTile,
    stopTime: pacMan.getStopTime(),
    drift,
  };
}

export function restorePacMan(pacMan: Actor, saved: PacManSnapshot): void {
  restoreActor(pacMan, saved);
  pacMan.setStopTime(saved.stopTime);
  if (pacMan instanceof PacMan) pacMan['blocked'] = saved.isBlocked;
  if (pacMan instanceof CorneringPacMan) pacMan['drift'] = saved.drift;
}

export function ghostSnapshot(ghost: ArcadeGhost): GhostSnapshot {
  return {
    type: ghost.getGhostType(),
    ...actorSnapshot(ghost),
    state: ghost.getGhostState(),
    penState: ghost.getGhostPenState(),
    exitDirection: ghost.getOutOfPenDirection(),
    framesDead: ghost.framesDead.getValue(),
  };
}

export function restoreGhost(ghost: ArcadeGhost, saved: GhostSnapshot): void {
  restoreActor(ghost, saved);
  ghost.setGhostState(saved.state);
  ghost.setGhostPenState(saved.penState);
  ghost.setOutOfPenDirection(saved.exitDirection);
  ghost.framesDead.reset(saved.framesDead);
}

function actorSnapshot(actor: Actor): ActorSnapshot {
  return {
    x: actor.getRealX(),
    y: actor.getRealY(),
    direction: actor.getDirection(),
    intention: actor.getIntention(),
  };
}

function restoreActor(actor: Actor, saved: ActorSnapshot): void {
  actor.setPosition(saved);
  actor.setDirection(saved.direction);
  actor.setIntention(saved.intention);
}
