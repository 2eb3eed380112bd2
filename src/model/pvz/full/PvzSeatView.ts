import type { Audience } from '../../core/Audience.js';
import { ONLY_SEAT } from '../../core/realtime/RealTimeGame.js';
import type { Seat } from '../../core/Seat.js';
import type { SeatView } from '../../core/SeatView.js';
import { type Point, tileOf, type TilePosition } from '../geometry.js';
import type { FullGameManager } from './garden/FullGameManager.js';
import type { PlantName } from './names.js';
import type { Phase } from './Phase.js';
import type { PvzRefusal } from './PvzRefusal.js';
import type { Packet } from './readonly/Packet.js';
import type { ReadonlyMower } from './readonly/ReadonlyMower.js';
import type { ReadonlyPickup } from './readonly/ReadonlyPickup.js';
import type { ReadonlyPlant } from './readonly/ReadonlyPlant.js';
import type { ReadonlyPlantType } from './readonly/ReadonlyPlantType.js';
import type { ReadonlyPlot } from './readonly/ReadonlyPlot.js';
import type { ReadonlyShot } from './readonly/ReadonlyShot.js';
import type { ReadonlyTerrain } from './readonly/ReadonlyTerrain.js';
import type { ReadonlyZombie } from './readonly/ReadonlyZombie.js';
import type { ReadonlyZombieType } from './readonly/ReadonlyZombieType.js';
import type { WaveProgress } from './readonly/WaveProgress.js';

/**
 * The read-only face of the game, for the page and for strategies alike. What the fog covers is left out.
 * Ask for a new one after each tick or move.
 */
export class PvzSeatView implements SeatView {
  public readonly seatToAct: Seat = ONLY_SEAT;
  public readonly terrains: readonly ReadonlyTerrain[] = this.game.almanac.terrains.all;
  public readonly plantTypes: readonly ReadonlyPlantType[] = this.game.almanac.plants.all;
  public readonly slots: number = this.game.settings.plantSlots;

  public constructor(
    public readonly audience: Audience,
    public readonly turn: number,
    public readonly phase: Phase,
    private readonly game: FullGameManager,
  ) {}

  /** The garden's clock, on which every `since` and `At` is read. Unlike `turn`, it stands still in the menus. */
  public get now(): number {
    return this.game.now;
  }

  /** Until a terrain is chosen, this is the garden by day. */
  public get terrain(): ReadonlyTerrain {
    return this.game.lawn.terrain;
  }

  /** The zombies drawn for this level. */
  public get roster(): readonly ReadonlyZombieType[] {
    return this.game.level.roster.map((name) => this.game.almanac.zombies.get(name));
  }

  public get packets(): readonly Packet[] {
    return this.game.bank.packets;
  }

  public get sun(): number {
    return this.game.bank.sun;
  }

  public get coins(): number {
    return this.game.bank.coins;
  }

  public get kills(): number {
    return this.game.kills;
  }

  public get progress(): WaveProgress {
    return this.game.level;
  }

  /** Row by row. */
  public get plots(): readonly ReadonlyPlot[] {
    return this.game.lawn.plots;
  }

  public get plants(): readonly ReadonlyPlant[] {
    return this.visible(this.game.lawn.plants);
  }

  public get zombies(): readonly ReadonlyZombie[] {
    return this.visible(this.game.horde.all);
  }

  public get shots(): readonly ReadonlyShot[] {
    return this.visible(this.game.shots.members.filter((shot) => shot.hasLeft));
  }

  /** A sun shines through the fog. */
  public get pickups(): readonly ReadonlyPickup[] {
    return this.game.pickups.members;
  }

  public get mowers(): readonly ReadonlyMower[] {
    return this.visible(this.game.mowers.members);
  }

  /** After a defeat, the zombie that reached the house. */
  public get intruder(): ReadonlyZombie | undefined {
    return this.game.horde.intruder;
  }

  public isFoggy(tile: TilePosition): boolean {
    return this.game.sky.isFoggy(tile);
  }

  public refusalToPick(plant: PlantName): PvzRefusal | null {
    return this.game.bank.named(this.game.bank.refusalToPick(plant));
  }

  /** Why this packet cannot be used now, on any tile. */
  public refusalToBuy(plant: PlantName): PvzRefusal | null {
    return this.game.bank.named(this.game.bank.refusalToBuy(plant));
  }

  /** Why this plant cannot stand on this tile, whatever its price. */
  public refusalOfTile(plant: PlantName, tile: TilePosition): PvzRefusal | null {
    return this.game.lawn.refusalOf(tile, this.game.almanac.plants.get(plant));
  }

  private visible<Thing extends Point>(things: readonly Thing[]): readonly Thing[] {
    return this.game.lawn.terrain.hasFog ? things.filter((thing) => !this.isFoggy(tileOf(thing))) : things;
  }
}
