import { inject, injectable } from 'inversify';
import type { BoardEvent, Victim } from '../../model/hearthstone/players/BoardEvent.js';
import type { Observer } from '../../patterns/observer/Observer.js';
import { TEXT_CONSOLE, type TextConsole } from '../core/TextConsole.js';
import { CARD_WORDS, HERO_WORDS, playerName, POWER_WORDS } from './words.js';

/**
 * @pattern Observer ConcreteObserver
 * Tells each action in one sentence, so that no rule has to print anything.
 */
@injectable()
export class TextNarrator implements Observer<BoardEvent> {
  public constructor(@inject(TEXT_CONSOLE) private readonly output: TextConsole) {}

  public update(event: BoardEvent): void {
    this.output.print(this.sentence(event));
  }

  /** There is no default case: a new kind of event does not compile until it has its sentence. */
  private sentence(event: BoardEvent): string {
    const player = playerName(event.seat);
    switch (event.kind) {
      case 'hero-chosen':
        return `${player} prend le ${HERO_WORDS[event.hero]}${event.isFirst ? ', et commencera' : ''}.`;
      case 'turn-started':
        return `\nTour ${event.turn}. ${player} joue.`;
      case 'cards-drawn':
        return `${player} pioche ${event.count} carte${event.count > 1 ? 's' : ''}.`;
      case 'card-played':
        return `${player} joue ${CARD_WORDS[event.card]}${this.aimedAt(event.target)}.`;
      case 'power-used':
        return `${player} utilise ${POWER_WORDS[event.hero].name}${this.aimedAt(event.target)}.`;
      case 'attacked': {
        const taken = event.strikeBack.damage > 0 ? `, et en subit ${event.strikeBack.damage}` : '';
        const dealt = `${event.blow.damage} dégât${event.blow.damage > 1 ? 's' : ''}`;
        return `${CARD_WORDS[event.attacker]} attaque ${this.nameOf(event.target)} : ${dealt}${taken}.`;
      }
      case 'healed':
        return `${player} regagne ${event.amount} PV.`;
      case 'minions-died':
        return `${player} perd ${event.minions.map((minion) => CARD_WORDS[minion]).join(', ')}.`;
      case 'turn-ended':
        return `${player} termine son tour.`;
      case 'game-ended':
        return event.winner === null ? '\nMatch nul.' : `\n${playerName(event.winner)} a gagné !`;
    }
  }

  private aimedAt(target: Victim | null): string {
    return target === null ? '' : ` sur ${this.nameOf(target)}`;
  }

  private nameOf(victim: Victim): string {
    return victim.name === 'hero' ? playerName(victim.seat) : CARD_WORDS[victim.name];
  }
}
