import type { Point, TilePosition } from '../geometry.js';
import type { SceneMemento } from '../mementos.js';
import type { GameManager } from './GameManager.js';
import { Mower } from './Mower.js';
import { Plant } from './Plant.js';
import { Shot } from './Shot.js';
import { Sun } from './Sun.js';
import { Zombie } from './Zombie.js';

/** Seconds a tile. Each walker draws its own pace. */
const WALKING_PACE = { fastest: 4.5, slowest: 7.3 } as const;

/** Makes each object, new or saved, and puts it in the scene. */
export class Spawner {
  protected nextId: number = 0;

  public constructor(protected readonly game: GameManager) {}

  public plant(name: string, tile: TilePosition): Plant {
    const plant = this.createPlant(this.nextId++, name, tile);
    this.game.scene.add(plant);
    return plant;
  }

  public zombie(name: string, row: number, x: number): Zombie {
    const zombie = this.createZombie(this.nextId++, name, { x, y: row + 0.5 }, this.drawPace());
    this.admit(zombie);
    return zombie;
  }

  public shot(name: string, start: Point, delay: number): void {
    this.game.scene.add(this.createShot(this.nextId++, name, start, this.game.now + delay));
  }

  public sun(value: number, start: Point, fallTicks: number): void {
    this.game.scene.add(this.createSun(this.nextId++, value, start, this.game.now + fallTicks));
  }

  public mower(row: number): void {
    this.game.scene.add(this.createMower(this.nextId++, row));
  }

  public save(): SceneMemento {
    const { lawn, horde, shots, pickups, mowers } = this.game;
    return {
      nextId: this.nextId,
      plants: lawn.plants.map((plant) => plant.save()),
      zombies: horde.attackers.map((zombie) => zombie.save()),
      shots: shots.members.map((shot) => shot.save()),
      pickups: pickups.members.map((sun) => sun.save()),
      mowers: mowers.members.map((mower) => mower.save()),
    };
  }

  public restore({ nextId, plants, zombies, shots, pickups, mowers }: SceneMemento): void {
    const objects = [
      ...plants.map((saved) => this.createPlant(saved.id, saved.name, saved).restore(saved)),
      ...zombies.map((saved) =>
        this.createZombie(saved.id, saved.name, { x: saved.x, y: saved.row + 0.5 }, saved.pace).restore(
          saved,
        ),
      ),
      ...shots.map((saved) => this.createShot(saved.id, saved.name, saved, saved.since).restore(saved)),
      ...pickups.map((saved) => this.createSun(saved.id, saved.value, saved, saved.landsAt).restore(saved)),
      ...mowers.map((saved) => this.createMower(saved.id, saved.row).restore(saved)),
    ];
    this.game.scene.restore(objects);
    this.nextId = objects.reduce((next, { id }) => Math.max(next, id + 1), nextId);
  }

  protected createPlant(id: number, name: string, tile: TilePosition): Plant {
    return new Plant(id, this.game.almanac.plants.get(name), tile, this.game);
  }

  protected createZombie(id: number, name: string, place: Point, pace: number): Zombie {
    return new Zombie(id, this.game.almanac.zombies.get(name), place, pace, this.game);
  }

  protected createShot(id: number, name: string, start: Point, since: number): Shot {
    return new Shot(id, this.game.almanac.shots.get(name), start, since, this.game);
  }

  protected createSun(id: number, value: number, start: Point, landsAt: number): Sun {
    return new Sun(id, value, start, landsAt, this.game);
  }

  protected createMower(id: number, row: number): Mower {
    return new Mower(id, row, this.game);
  }

  protected admit(zombie: Zombie): void {
    this.game.scene.add(zombie);
    this.game.announce({ kind: 'zombie-arrived', ...zombie.mention() });
  }

  /** It is the speed that is drawn evenly, not the pace: hence a mean of 5.7 seconds a tile. */
  protected drawPace(): number {
    const speed = this.game.dice.decimal(100 / WALKING_PACE.slowest, 100 / WALKING_PACE.fastest);
    return Math.round(10_000 / speed) / 100;
  }
}
