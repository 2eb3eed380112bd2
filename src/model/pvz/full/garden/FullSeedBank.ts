import { SeedBank } from '../../garden/SeedBank.js';
import type { Refusal } from '../../Refusal.js';
import type { PlantName } from '../names.js';
import type { PvzRefusal } from '../PvzRefusal.js';
import type { Packet } from '../readonly/Packet.js';
import type { BankSnapshot } from '../Snapshot.js';
import type { FullGameManager } from './FullGameManager.js';

/** It also keeps coins, and knows its plants by the names of the five worlds. */
export class FullSeedBank extends SeedBank {
  public coins = 0;

  public constructor(protected override readonly game: FullGameManager) {
    super(game);
  }

  public get plants(): PlantName[] {
    return this.picked.map((plant) => this.nameOf(plant));
  }

  public override get packets(): Packet[] {
    return super.packets.map((packet) => ({ ...packet, plant: this.nameOf(packet.plant) }));
  }

  public named(refusal: Refusal | null): PvzRefusal | null {
    return refusal !== null && 'plant' in refusal
      ? { ...refusal, plant: this.nameOf(refusal.plant) }
      : refusal;
  }

  public override save(): BankSnapshot {
    const { sun, packets } = super.save();
    return {
      sun,
      coins: this.coins,
      packets: packets.map(({ plant, readyAt }) => ({ plant: this.nameOf(plant), readyAt })),
    };
  }

  public override restore(saved: BankSnapshot): void {
    super.restore(saved);
    this.coins = saved.coins;
  }

  private nameOf(plant: string): PlantName {
    return this.game.almanac.plants.get(plant).name;
  }
}
