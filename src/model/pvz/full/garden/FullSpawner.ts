import { seconds } from '../../figures.js';
import { Spawner } from '../../garden/Spawner.js';
import type { Point, TilePosition } from '../../geometry.js';
import type { ZombieActivity } from '../activities.js';
import type { Course } from '../Course.js';
import type { PickupName, ShotName, ZombieName } from '../names.js';
import type { SceneSnapshot } from '../Snapshot.js';
import type { FullGameManager } from './FullGameManager.js';
import { FullMower } from './FullMower.js';
import { FullPlant } from './FullPlant.js';
import { FullShot } from './FullShot.js';
import { FullZombie } from './FullZombie.js';
import { Pickup } from './Pickup.js';

const LOB_FLIGHT = seconds(1.2);

/** What sets a zombie apart from a fresh one of its type. Its entrance keeps it busy for so many `ticks`. */
export type Arrival = Readonly<{
  wave?: number;
  pace?: number;
  entrance?: ZombieActivity;
  ticks?: number;
  hasNoArmour?: boolean;
}>;

/** Makes the objects of the full game wherever the program would make its own. */
export class FullSpawner extends Spawner {
  public constructor(protected override readonly game: FullGameManager) {
    super(game);
  }

  /** In a water row it takes its swimming type, and keeps its own health and gear. */
  public override zombie(name: ZombieName, row: number, x: number, arrival: Arrival = {}): FullZombie {
    const { almanac, lawn } = this.game;
    const ownType = almanac.zombies.get(name);
    const swims = lawn.terrain.rows[row] === 'water';
    // Drawn even when one is given, so that giving one changes no later draw.
    const pace = this.drawPace();
    const zombie = this.createZombie(
      this.nextId++,
      swims ? ownType.afloat : name,
      { x, y: row + 0.5 },
      arrival.pace ?? pace,
    );
    zombie.arriveAs(ownType, arrival);
    this.admit(zombie);
    return zombie;
  }

  public launch(name: ShotName, start: Point, course: Course): void {
    const shot = this.createShot(this.nextId++, name, start, course.since);
    shot.steer(course);
    this.game.scene.add(shot);
  }

  /** A shot that comes down further along its row. It follows the zombie whose id is `target`, if there is one. */
  public lob(name: ShotName, start: Point, toX: number, target: number | null): void {
    const { now } = this.game;
    const dx = (toX - start.x) / LOB_FLIGHT;
    this.launch(name, start, { dx, dy: 0, since: now, endsAt: now + LOB_FLIGHT, target });
  }

  public pickup(name: PickupName, value: number, start: Point, fallTicks: number): void {
    const pickup = this.createSun(this.nextId++, value, start, this.game.now + fallTicks);
    pickup.kind = name;
    this.game.scene.add(pickup);
  }

  public override save(): SceneSnapshot {
    const { lawn, horde, shots, pickups, mowers } = this.game;
    return {
      nextId: this.nextId,
      plants: lawn.plants.map((plant) => plant.save()),
      zombies: horde.all.map((zombie) => zombie.save()),
      shots: shots.members.map((shot) => shot.save()),
      pickups: pickups.members.map((pickup) => pickup.save()),
      mowers: mowers.members.map((mower) => mower.save()),
    };
  }

  protected override createPlant(id: number, name: string, tile: TilePosition): FullPlant {
    return new FullPlant(id, this.game.almanac.plants.get(name), tile, this.game);
  }

  protected override createZombie(id: number, name: string, place: Point, pace: number): FullZombie {
    return new FullZombie(id, this.game.almanac.zombies.get(name), place, pace, this.game);
  }

  protected override createShot(id: number, name: string, start: Point, since: number): FullShot {
    return new FullShot(id, this.game.almanac.shots.get(name), start, since, this.game);
  }

  protected override createSun(id: number, value: number, start: Point, landsAt: number): Pickup {
    return new Pickup(id, value, start, landsAt, this.game);
  }

  protected override createMower(id: number, row: number): FullMower {
    return new FullMower(id, row, this.game);
  }
}
