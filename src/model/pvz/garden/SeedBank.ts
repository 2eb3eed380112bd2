import { MAX_SUN } from '../figures.js';
import type { PickupName, PlantName } from '../names.js';
import type { Packet } from '../readonly/Packet.js';
import type { Refusal } from '../Refusal.js';
import type { GameManager } from './GameManager.js';

/** The gardener's sun, and the packets of the plants that were picked. */
export class SeedBank {
  public sun: number = this.game.settings.startingSun;
  public coins = 0;
  private readonly readyAt = new Map<PlantName, number>();

  public constructor(private readonly game: GameManager) {}

  public get plants(): PlantName[] {
    return [...this.readyAt.keys()];
  }

  public get packets(): Packet[] {
    return [...this.readyAt].map(([plant, readyAt]) => {
      const { cost, recharge } = this.game.almanac.plants.get(plant);
      const charge = Math.min(1, Math.max(0, 1 - (readyAt - this.game.now) / recharge));
      return { plant, cost, isAffordable: cost <= this.sun, charge };
    });
  }

  public refusalToPick(plant: PlantName): Refusal | null {
    if (!this.game.almanac.plants.has(plant)) return { kind: 'unknown-name' };
    const slots = this.game.settings.plantSlots;
    if (this.readyAt.has(plant)) return { kind: 'already-picked', plant };
    return this.readyAt.size >= slots ? { kind: 'no-free-slot', slots } : null;
  }

  public pick(plant: PlantName): void {
    this.readyAt.set(plant, this.game.now + this.game.almanac.plants.get(plant).firstWait);
  }

  public refusalToPutBack(plant: PlantName): Refusal | null {
    return this.readyAt.has(plant) ? null : this.notPicked(plant);
  }

  public putBack(plant: PlantName): void {
    this.readyAt.delete(plant);
  }

  public refusalToBuy(plant: PlantName): Refusal | null {
    const readyAt = this.readyAt.get(plant);
    if (readyAt === undefined) return this.notPicked(plant);
    if (readyAt > this.game.now) return { kind: 'recharging', plant, ticksLeft: readyAt - this.game.now };
    const missing = this.game.almanac.plants.get(plant).cost - this.sun;
    return missing > 0 ? { kind: 'not-enough-sun', plant, missing } : null;
  }

  public buy(plant: PlantName): void {
    const { cost, recharge } = this.game.almanac.plants.get(plant);
    this.sun -= cost;
    this.readyAt.set(plant, this.game.now + recharge);
  }

  public earn(pickup: PickupName, value: number): void {
    if (pickup === 'sun') this.sun = Math.min(this.sun + value, MAX_SUN);
    else this.coins += value;
  }

  private notPicked(plant: PlantName): Refusal {
    return this.game.almanac.plants.has(plant) ? { kind: 'not-picked', plant } : { kind: 'unknown-name' };
  }
}
