// Between a garden and its snapshot. The rules know nothing of saving, so this reaches private fields with
// brackets, which the compiler checks: it is what reflection does for a serialiser in Java.
import type { Subject } from '../../patterns/observer/Subject.js';
import type { Almanac } from './garden/Almanac.js';
import { Dice } from './garden/Dice.js';
import { GameManager } from './garden/GameManager.js';
import type { Lawn } from './garden/Lawn.js';
import { MatchScope } from './garden/MatchScope.js';
import { Mower } from './garden/Mower.js';
import { Pickup } from './garden/Pickup.js';
import { Plant } from './garden/Plant.js';
import { Shot } from './garden/Shot.js';
import { Zombie } from './garden/Zombie.js';
import type { TilePosition } from './geometry.js';
import type { PvzEvent } from './PvzEvent.js';
import type {
  GardenSnapshot,
  LawnSnapshot,
  MowerSnapshot,
  PickupSnapshot,
  PlantSnapshot,
  SceneSnapshot,
  ShotSnapshot,
  ZombieSnapshot,
} from './Snapshot.js';

export function gardenSnapshot(game: GameManager): GardenSnapshot {
  const { bank, level, sky } = game;
  return {
    settings: game.settings,
    now: game.now,
    kills: game.kills,
    random: game.dice.state(),
    sun: bank.sun,
    coins: bank.coins,
    packets: [...bank['readyAt']].map(([plant, readyAt]) => ({ plant, readyAt })),
    roster: level.roster,
    wave: level.wave,
    waveAt: level.waveAt,
    nextWaveAt: level['nextWaveAt'],
    callHealth: level['callHealth'],
    ambushAt: level['ambushAt'],
    skySuns: sky['suns'],
    skySunAt: sky['sunAt'],
    fogBackAt: sky['fogBackAt'],
    ...lawnSnapshot(game.lawn),
    nextId: game.spawner['nextId'],
    plants: game.lawn.plants.map(plantSnapshot),
    zombies: game.horde.all.map(zombieSnapshot),
    shots: game.shots.members.map(shotSnapshot),
    pickups: game.pickups.members.map(pickupSnapshot),
    mowers: game.mowers.members.map(mowerSnapshot),
  };
}

/** A new match, whose garden is as it was saved. */
export function restoreMatch(saved: GardenSnapshot, almanac: Almanac, events: Subject<PvzEvent>): MatchScope {
  const scope = new MatchScope(saved.settings, new Dice(saved.random), almanac, events);
  const game = GameManager.getInstance(scope);
  const { bank, level, sky } = game;
  game.now = saved.now;
  game.kills = saved.kills;
  bank.sun = saved.sun;
  bank.coins = saved.coins;
  for (const { plant, readyAt } of saved.packets) bank['readyAt'].set(plant, readyAt);
  level.roster = saved.roster;
  level.wave = saved.wave;
  level.waveAt = saved.waveAt;
  level['nextWaveAt'] = saved.nextWaveAt;
  level['callHealth'] = saved.callHealth;
  level['ambushAt'] = saved.ambushAt;
  sky['suns'] = saved.skySuns;
  sky['sunAt'] = saved.skySunAt;
  sky['fogBackAt'] = saved.fogBackAt;
  game.moveTo(saved.terrain);
  restoreLawn(game.lawn, saved);
  restoreScene(game, saved);
  return scope;
}

function lawnSnapshot(lawn: Lawn): LawnSnapshot {
  const positionOf = ({ row, column }: TilePosition): TilePosition => ({ row, column });
  return {
    terrain: lawn.terrain.name,
    graves: lawn.plots.filter((plot) => plot.hasGrave).map(positionOf),
    ladders: lawn.plots.filter((plot) => plot.hasLadder).map(positionOf),
    craters: lawn.plots
      .filter((plot) => plot.hasCrater)
      .map((plot) => ({ ...positionOf(plot), filledAt: plot.craterFilledAt })),
    ice: lawn['trails'].flatMap(({ exists, fromX, meltsAt }, row) => (exists ? { row, fromX, meltsAt } : [])),
  };
}

function restoreLawn(lawn: Lawn, saved: LawnSnapshot): void {
  for (const tile of saved.graves) lawn.plot(tile).hasGrave = true;
  for (const tile of saved.ladders) lawn.plot(tile).hasLadder = true;
  for (const crater of saved.craters) lawn.plot(crater).craterFilledAt = crater.filledAt;
  for (const [row, trail] of lawn['trails'].entries()) {
    const ice = saved.ice.find((savedTrail) => savedTrail.row === row);
    trail.fromX = ice?.fromX ?? 0;
    trail.meltsAt = ice?.meltsAt ?? 0;
  }
}

function restoreScene(game: GameManager, saved: SceneSnapshot): void {
  const objects = [
    ...saved.plants.map((plant) => restorePlant(game, plant)),
    ...saved.zombies.map((zombie) => restoreZombie(game, zombie)),
    ...saved.shots.map((shot) => restoreShot(game, shot)),
    ...saved.pickups.map((pickup) => restorePickup(game, pickup)),
    ...saved.mowers.map((mower) => restoreMower(game, mower)),
  ];
  game['scene'].restore(objects);
  game.spawner['nextId'] = objects.reduce((next, { id }) => Math.max(next, id + 1), saved.nextId);
}

function plantSnapshot(plant: Plant): PlantSnapshot {
  const { id, type, row, column, health, activity, since, dueAt, aimX } = plant;
  const [startedAt, target] = [plant['startedAt'], plant['targetId']];
  return { id, name: type.name, row, column, health, activity, since, dueAt, startedAt, target, aimX };
}

function restorePlant(game: GameManager, saved: PlantSnapshot): Plant {
  const plant = new Plant(saved.id, game.almanac.plants.get(saved.name), saved, game);
  plant.health = saved.health;
  plant.activity = saved.activity;
  plant.since = saved.since;
  plant.dueAt = saved.dueAt;
  plant.aimX = saved.aimX;
  plant['startedAt'] = saved.startedAt;
  plant['targetId'] = saved.target;
  game.lawn.add(plant);
  return plant;
}

function zombieSnapshot(zombie: Zombie): ZombieSnapshot {
  const { body, action, ailments } = zombie;
  return {
    id: zombie.id,
    name: zombie.type.name,
    row: zombie.row,
    x: zombie.x,
    y: zombie.y,
    pace: zombie.pace,
    facesHouse: zombie.facesHouse,
    isHypnotised: zombie.isHypnotised,
    wave: zombie.wave,
    countdown: zombie.countdown,
    escort: zombie.escort,
    health: body.health,
    armour: body.armour,
    armourHealth: body.armourHealth,
    tool: body.tool,
    activity: action.activity,
    since: action.since,
    duration: action['duration'],
    remaining: action['remaining'],
    drift: action['drift'],
    chilledUntil: ailments['chilledUntil'],
    frozenUntil: ailments['frozenUntil'],
    butteredUntil: ailments['butteredUntil'],
  };
}

function restoreZombie(game: GameManager, saved: ZombieSnapshot): Zombie {
  const type = game.almanac.zombies.get(saved.name);
  const zombie = new Zombie(saved.id, type, saved.row, saved.x, saved.pace, game);
  const { body, action, ailments } = zombie;
  zombie.y = saved.y;
  zombie.facesHouse = saved.facesHouse;
  zombie.isHypnotised = saved.isHypnotised;
  zombie.wave = saved.wave;
  zombie.countdown = saved.countdown;
  zombie.escort = saved.escort;
  body.health = saved.health;
  body.armour = saved.armour;
  body.armourHealth = saved.armour === null ? 0 : saved.armourHealth;
  body.tool = saved.tool;
  action.begin(saved.activity, saved.duration);
  action.since = saved.since;
  action['remaining'] = saved.remaining;
  action['drift'] = saved.drift;
  ailments['chilledUntil'] = saved.chilledUntil;
  ailments['frozenUntil'] = saved.frozenUntil;
  ailments['butteredUntil'] = saved.butteredUntil;
  game.horde.add(zombie);
  return zombie;
}

function shotSnapshot(shot: Shot): ShotSnapshot {
  const { id, name, x, y, dx, dy, endsAt, targetId: target } = shot;
  return { id, name, x, y, dx, dy, since: shot['since'], endsAt, target };
}

function restoreShot(game: GameManager, saved: ShotSnapshot): Shot {
  const { id, name, x, y, ...course } = saved;
  const shot = new Shot(id, game.almanac.shots.get(name), { x, y }, course, game);
  game.shots.add(shot);
  return shot;
}

function pickupSnapshot({ id, name, value, x, y, since, landsAt }: Pickup): PickupSnapshot {
  return { id, name, value, x, y, since, landsAt };
}

function restorePickup(game: GameManager, saved: PickupSnapshot): Pickup {
  const pickup = new Pickup(saved.id, saved.name, saved.value, saved, saved.landsAt, game);
  pickup.since = saved.since;
  game.pickups.add(pickup);
  return pickup;
}

function mowerSnapshot({ id, row, x, isRunning }: Mower): MowerSnapshot {
  return { id, row, x, isRunning };
}

function restoreMower(game: GameManager, saved: MowerSnapshot): Mower {
  const mower = new Mower(saved.id, saved.row, game);
  mower.x = saved.x;
  mower.isRunning = saved.isRunning;
  game.mowers.add(mower);
  return mower;
}
