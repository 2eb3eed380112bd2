import type { Seat } from '../../model/core/Seat.js';
import type { Matchup } from '../../model/pookemon/cards/Element.js';
import type { BoardEvent } from '../../model/pookemon/table/BoardEvent.js';
import type { Observer } from '../../patterns/observer/Observer.js';
import { Screen } from './Screen.js';

/**
 * @pattern Observer ConcreteObserver
 * Tells each action in one sentence, so that the player sees all that the computer does.
 */
export class TextNarrator implements Observer<BoardEvent> {
  private static readonly MATCHUPS: Readonly<Record<Matchup, string>> = {
    advantage: ' (avantage)',
    neutral: '',
    disadvantage: ' (désavantage)',
  };

  public constructor(private readonly screen: Screen) {}

  public update(event: BoardEvent): void {
    this.screen.print(this.sentence(event));
  }

  /** There is no default case: a new kind of event does not compile until it has its sentence. */
  private sentence(event: BoardEvent): string {
    switch (event.kind) {
      case 'game-started':
        return `${this.does(event.firstSeat, 'commencez', 'commence')}.`;
      case 'turn-started':
        return `\nTour ${event.turn}. ${this.does(event.seat, 'jouez', 'joue')}.`;
      case 'cards-drawn':
        return `${this.does(event.seat, 'piochez', 'pioche')} ${event.count} Pokémon.`;
      case 'placed':
        return `${this.does(event.seat, 'placez', 'place')} ${event.name}.`;
      case 'attacked': {
        const blow = `${event.attacker} attaque ${event.target}${TextNarrator.MATCHUPS[event.matchup]}`;
        return `${blow} : ${event.damage} PV en moins, il en reste ${event.healthLeft}.`;
      }
      case 'eliminated':
        return `${event.name} est KO, et part à la défausse.`;
      case 'attacks-passed':
        return `${this.does(event.seat, 'terminez votre', 'termine son')} tour.`;
      case 'game-ended':
        return 'La partie est terminée.';
    }
  }

  /** French conjugates the verb for its subject. */
  private does(seat: Seat, forYou: string, forComputer: string): string {
    return seat === Screen.HUMAN ? `Vous ${forYou}` : `L'ordinateur ${forComputer}`;
  }
}
