import { injectable } from 'inversify';
import type { GardenEvent } from '../../model/pvz/GardenEvent.js';
import type { Observer } from '../../patterns/observer/Observer.js';
import { nameOf } from './words.js';

const LINES_KEPT = 4;

/**
 * @pattern Observer ConcreteObserver
 * The log that the subject asks for: a sentence for each event that matters.
 */
@injectable()
export class Journal implements Observer<GardenEvent> {
  private latest: readonly string[] = [];

  public get lines(): readonly string[] {
    return this.latest;
  }

  public clear(): void {
    this.latest = [];
  }

  public update(event: GardenEvent): void {
    const line = this.describe(event);
    if (line !== null) this.latest = [...this.latest, line].slice(-LINES_KEPT);
  }

  private describe(event: GardenEvent): string | null {
    switch (event.kind) {
      case 'huge-wave-announced':
        return 'Une grande vague approche !';
      case 'wave-started':
        return `Vague ${event.wave} sur ${event.waves}.`;
      case 'planted':
        return `${nameOf(event.plant)} prend racine, rangée ${event.row + 1}.`;
      case 'plant-lost':
        return `${nameOf(event.plant)} disparaît, rangée ${event.row + 1}.`;
      case 'zombie-arrived':
        return `${nameOf(event.zombie)} arrive, rangée ${event.row + 1}.`;
      case 'zombie-killed':
        return `${nameOf(event.zombie)} tombe, rangée ${event.row + 1}.`;
      case 'mower-started':
        return `La tondeuse démarre, rangée ${event.row + 1}.`;
      default:
        return null;
    }
  }
}
