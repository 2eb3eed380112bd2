import { MAX_SUN } from '../figures.js';
import { IllegalMove } from '../IllegalMove.js';
import type { BankMemento } from '../mementos.js';
import type { SeedPacket } from '../ReadonlyGame.js';
import type { Refusal } from '../Refusal.js';
import type { GameManager } from './GameManager.js';

/** The gardener's sun, and the packets of the plants that were picked. */
export class SeedBank {
  private stock: number = 0;
  /** For each picked plant, the tick from which it can be planted. */
  private readyAt: Map<string, number> = new Map();

  public constructor(protected readonly game: GameManager) {}

  public get sun(): number {
    return this.stock;
  }

  public get picked(): string[] {
    return [...this.readyAt.keys()];
  }

  public get packets(): SeedPacket[] {
    return [...this.readyAt].map(([plant, readyAt]) => {
      const { cost, recharge } = this.game.almanac.plants.get(plant);
      const charge = Math.min(1, Math.max(0, 1 - (readyAt - this.game.now) / recharge));
      return { plant, cost, isAffordable: cost <= this.stock, charge };
    });
  }

  public reset(): void {
    this.stock = this.game.settings.startingSun;
    this.readyAt.clear();
  }

  public refusalToPick(plant: string): Refusal | null {
    const slots = this.game.settings.plantSlots;
    if (!this.game.almanac.plants.has(plant)) return { kind: 'unknown-name' };
    if (this.readyAt.has(plant)) return { kind: 'already-picked', plant };
    return this.readyAt.size >= slots ? { kind: 'no-free-slot', slots } : null;
  }

  public pick(plant: string): void {
    IllegalMove.throwIf(this.refusalToPick(plant));
    this.readyAt.set(plant, this.game.now + this.game.almanac.plants.get(plant).firstWait);
  }

  public putBack(plant: string): void {
    if (!this.readyAt.delete(plant)) throw new IllegalMove(this.notPicked(plant));
  }

  public refusalToBuy(plant: string): Refusal | null {
    const readyAt = this.readyAt.get(plant);
    if (readyAt === undefined) return this.notPicked(plant);
    if (readyAt > this.game.now) return { kind: 'recharging', plant, ticksLeft: readyAt - this.game.now };
    const missing = this.game.almanac.plants.get(plant).cost - this.stock;
    return missing > 0 ? { kind: 'not-enough-sun', plant, missing } : null;
  }

  public buy(plant: string): void {
    const { cost, recharge } = this.game.almanac.plants.get(plant);
    this.stock -= cost;
    this.readyAt.set(plant, this.game.now + recharge);
  }

  public earn(sun: number): void {
    this.stock = Math.min(this.stock + sun, MAX_SUN);
  }

  public save(): BankMemento {
    return { sun: this.stock, packets: [...this.readyAt].map(([plant, readyAt]) => ({ plant, readyAt })) };
  }

  public restore(memento: BankMemento): void {
    this.stock = memento.sun;
    this.readyAt = new Map(memento.packets.map(({ plant, readyAt }) => [plant, readyAt]));
  }

  private notPicked(plant: string): Refusal {
    return this.game.almanac.plants.has(plant) ? { kind: 'not-picked', plant } : { kind: 'unknown-name' };
  }
}
