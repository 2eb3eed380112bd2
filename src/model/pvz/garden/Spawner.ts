import type { GameObject } from '../engine/GameObject.js';
import type { Scene } from '../engine/Scene.js';
import { MOWER_X, seconds, WALKING_PACE } from '../figures.js';
import { ARMOUR_HEALTH } from '../items.js';
import type { PickupName, PlantName, ShotName, ZombieName } from '../names.js';
import type { SceneSnapshot, ShotSnapshot, ZombieSnapshot } from '../Snapshot.js';
import { centreOf, type Point, type TilePosition } from '../geometry.js';
import type { GameManager } from './GameManager.js';
import { Mower } from './Mower.js';
import { Pickup } from './Pickup.js';
import { Plant } from './Plant.js';
import { Shot } from './Shot.js';
import { Zombie } from './Zombie.js';

const LOB_FLIGHT = seconds(1.2);

/** Makes every object of the scene, new or from a snapshot, and gives each new one its id. */
export class Spawner {
  private nextId = 0;

  public constructor(
    private readonly game: GameManager,
    private readonly scene: Scene,
  ) {}

  public plant(name: PlantName, { row, column }: TilePosition): Plant {
    const { now, almanac } = this.game;
    const identity = { id: this.nextId++, name, row, column, health: almanac.plants.get(name).health };
    const times = { since: now, dueAt: now, startedAt: now };
    const aim = { target: null, aimX: centreOf(identity).x };
    return this.launch(new Plant({ ...identity, activity: 'idle', ...times, ...aim }, this.game));
  }

  /** `overrides` set this zombie apart from a fresh one of its type. */
  public zombie(name: ZombieName, row: number, x: number, overrides: Partial<ZombieSnapshot> = {}): Zombie {
    const { now, almanac, lawn, level } = this.game;
    const { health, armour, tool, afloat, entrance } = almanac.zombies.get(name);
    const state: ZombieSnapshot = {
      id: this.nextId++,
      name: lawn.terrain.rows[row] === 'water' ? afloat : name,
      wave: level.wave,
      row,
      x,
      y: row + 0.5,
      pace: this.drawPace(),
      facesHouse: true,
      isHypnotised: false,
      health,
      armour,
      armourHealth: armour === null ? 0 : ARMOUR_HEALTH[armour],
      tool,
      activity: entrance,
      since: now,
      duration: 0,
      remaining: 0,
      drift: 0,
      chilledUntil: 0,
      frozenUntil: 0,
      butteredUntil: 0,
      countdown: 0,
      escort: [],
      ...overrides,
    };
    const zombie = this.launch(new Zombie(state, this.game));
    this.game.announce({ kind: 'zombie-arrived', ...zombie.mention() });
    return zombie;
  }

  public shot(state: Omit<ShotSnapshot, 'id'>): void {
    this.launch(new Shot({ id: this.nextId++, ...state }, this.game));
  }

  /** A shot that comes down further along its row. It follows the zombie whose id is `target`, if there is one. */
  public lob(name: ShotName, { x, y }: Point, toX: number, target: number | null): void {
    const { now } = this.game;
    this.shot({
      name,
      x,
      y,
      dx: (toX - x) / LOB_FLIGHT,
      dy: 0,
      since: now,
      endsAt: now + LOB_FLIGHT,
      target,
    });
  }

  public pickup(name: PickupName, value: number, { x, y }: Point, fallTicks: number): void {
    const { now } = this.game;
    this.launch(
      new Pickup({ id: this.nextId++, name, value, x, y, since: now, landsAt: now + fallTicks }, this.game),
    );
  }

  public mower(row: number): void {
    this.launch(new Mower({ id: this.nextId++, row, x: MOWER_X, isRunning: false }, this.game));
  }

  public restore(state: SceneSnapshot): void {
    const objects = [
      ...state.plants.map((plant) => new Plant(plant, this.game)),
      ...state.zombies.map((zombie) => new Zombie(zombie, this.game)),
      ...state.shots.map((shot) => new Shot(shot, this.game)),
      ...state.pickups.map((pickup) => new Pickup(pickup, this.game)),
      ...state.mowers.map((mower) => new Mower(mower, this.game)),
    ];
    this.scene.restore(objects);
    this.nextId = objects.reduce((next, { id }) => Math.max(next, id + 1), state.nextId);
  }

  public snapshot(): SceneSnapshot {
    const { lawn, horde, shots, pickups, mowers } = this.game;
    return {
      nextId: this.nextId,
      plants: lawn.plants.map((plant) => plant.snapshot()),
      zombies: horde.all.map((zombie) => zombie.snapshot()),
      shots: shots.members.map((shot) => shot.snapshot()),
      pickups: pickups.members.map((pickup) => pickup.snapshot()),
      mowers: mowers.members.map((mower) => mower.snapshot()),
    };
  }

  private launch<Newcomer extends GameObject>(object: Newcomer): Newcomer {
    this.scene.add(object);
    return object;
  }

  /** It is the speed that is drawn evenly, not the pace: hence a mean of 5.7 seconds a tile. */
  private drawPace(): number {
    const speed = this.game.dice.decimal(100 / WALKING_PACE.slowest, 100 / WALKING_PACE.fastest);
    return Math.round(10_000 / speed) / 100;
  }
}
