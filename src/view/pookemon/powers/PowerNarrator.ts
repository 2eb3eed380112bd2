import { inject, injectable } from 'inversify';
import type { PowerEvent } from '../../../model/pookemon/powers/PowerEvent.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { Screen } from '../Screen.js';
import { PowerGlossary } from './PowerGlossary.js';

/**
 * @pattern Observer ConcreteObserver
 * Tells what powers and effects do, between the sentences of `TextNarrator`.
 */
@injectable()
export class PowerNarrator implements Observer<PowerEvent> {
  public constructor(
    @inject(Screen) private readonly screen: Screen,
    @inject(PowerGlossary) private readonly glossary: PowerGlossary,
  ) {}

  public update(event: PowerEvent): void {
    this.screen.print(this.sentence(event));
  }

  private sentence(event: PowerEvent): string {
    switch (event.kind) {
      case 'power-used': {
        const targets = event.targets.map((target) => (target === event.user ? 'lui-même' : target));
        const on = targets.length > 0 ? ` sur ${targets.join(' et ')}` : '';
        return `${event.user} utilise ${this.glossary.title(event.power)}${on}.`;
      }
      case 'healed':
        return event.gains.map((gain) => `${gain.name} regagne ${gain.amount} PV.`).join(' ');
      case 'poisoned':
        return `${event.name} est empoisonné : ${event.damage} PV en moins, il en reste ${event.healthLeft}.`;
      case 'slot-lost':
        return `L'emplacement de ${event.name} disparaît avec lui.`;
    }
  }
}
