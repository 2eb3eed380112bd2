import type { ZombieActivity } from '../activities.js';
import type { Scene } from '../engine/Scene.js';
import { seconds, WALKING_PACE } from '../figures.js';
import type { PickupName, PlantName, ShotName, ZombieName } from '../names.js';
import type { Point, TilePosition } from '../geometry.js';
import type { GameManager } from './GameManager.js';
import { Mower } from './Mower.js';
import { Pickup } from './Pickup.js';
import { Plant } from './Plant.js';
import { type Course, Shot } from './Shot.js';
import { Zombie } from './Zombie.js';

const LOB_FLIGHT = seconds(1.2);

/** What sets a zombie apart from a fresh one of its type. Its entrance keeps it busy for so many `ticks`. */
export type Arrival = Readonly<{
  wave?: number;
  pace?: number;
  entrance?: ZombieActivity;
  ticks?: number;
  hasNoArmour?: boolean;
}>;

/** Makes each new object, gives it its id, and puts it in the garden. */
export class Spawner {
  private nextId = 0;

  public constructor(
    private readonly game: GameManager,
    private readonly scene: Scene,
  ) {}

  public plant(name: PlantName, tile: TilePosition): Plant {
    const { almanac, lawn } = this.game;
    const plant = new Plant(this.nextId++, almanac.plants.get(name), tile, this.game);
    lawn.add(plant);
    this.scene.add(plant);
    return plant;
  }

  /** In a water row it takes its swimming type, and keeps its own health and gear. */
  public zombie(name: ZombieName, row: number, x: number, arrival: Arrival = {}): Zombie {
    const { almanac, lawn, horde } = this.game;
    const ownType = almanac.zombies.get(name);
    const type = lawn.terrain.rows[row] === 'water' ? almanac.zombies.get(ownType.afloat) : ownType;
    // Drawn even when one is given, so that giving one changes no later draw.
    const pace = this.drawPace();
    const zombie = new Zombie(this.nextId++, type, row, x, arrival.pace ?? pace, this.game);
    zombie.wave = arrival.wave ?? zombie.wave;
    zombie.body.equipAs(ownType);
    if (arrival.hasNoArmour && ownType.armour !== null) zombie.body.drop(ownType.armour);
    zombie.action.begin(arrival.entrance ?? ownType.entrance, arrival.ticks);
    horde.add(zombie);
    this.scene.add(zombie);
    this.game.announce({ kind: 'zombie-arrived', ...zombie.mention() });
    return zombie;
  }

  public shot(name: ShotName, start: Point, course: Course): void {
    const { almanac, shots } = this.game;
    const shot = new Shot(this.nextId++, almanac.shots.get(name), start, course, this.game);
    shots.add(shot);
    this.scene.add(shot);
  }

  /** A shot that comes down further along its row. It follows the zombie whose id is `target`, if there is one. */
  public lob(name: ShotName, start: Point, toX: number, target: number | null): void {
    const { now } = this.game;
    const dx = (toX - start.x) / LOB_FLIGHT;
    this.shot(name, start, { dx, dy: 0, since: now, endsAt: now + LOB_FLIGHT, target });
  }

  public pickup(name: PickupName, value: number, start: Point, fallTicks: number): void {
    const pickup = new Pickup(this.nextId++, name, value, start, this.game.now + fallTicks, this.game);
    this.game.pickups.add(pickup);
    this.scene.add(pickup);
  }

  public mower(row: number): void {
    const mower = new Mower(this.nextId++, row, this.game);
    this.game.mowers.add(mower);
    this.scene.add(mower);
  }

  /** It is the speed that is drawn evenly, not the pace: hence a mean of 5.7 seconds a tile. */
  private drawPace(): number {
    const speed = this.game.dice.decimal(100 / WALKING_PACE.slowest, 100 / WALKING_PACE.fastest);
    return Math.round(10_000 / speed) / 100;
  }
}
