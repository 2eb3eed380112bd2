import { inject, injectable } from 'inversify';
import type { Seat } from '../../model/core/Seat.js';
import type { BoardEvent } from '../../model/uno/BoardEvent.js';
import type { Observer } from '../../patterns/observer/Observer.js';
import { TEXT_CONSOLE, type TextConsole } from '../core/TextConsole.js';
import { cardWords, COLOUR_WORDS, HUMAN_SEAT, playerName } from './words.js';

/**
 * @pattern Observer ConcreteObserver
 * Tells each action in one sentence, so that the player sees all that the computers do.
 */
@injectable()
export class TextNarrator implements Observer<BoardEvent> {
  public constructor(@inject(TEXT_CONSOLE) private readonly output: TextConsole) {}

  /** A hand that is challenged is shown to the challenger alone. */
  public update(event: BoardEvent): void {
    if (event.kind !== 'hand-shown' || event.onlyFor === HUMAN_SEAT) this.output.print(this.sentence(event));
  }

  /** There is no default case: a new kind of event does not compile until it has its sentence. */
  private sentence(event: BoardEvent): string {
    switch (event.kind) {
      case 'round-started':
        return `\nManche ${event.round}. ${this.does(event.seat, 'retournez', 'retourne')} ${cardWords(event.card)}.`;
      case 'colour-named':
        return `${this.does(event.seat, 'demandez', 'demande')} du ${COLOUR_WORDS[event.colour]}.`;
      case 'card-played':
        return `${this.does(event.seat, 'jouez', 'joue')} ${cardWords(event.card)}.${event.callsUno ? ' UNO !' : ''}`;
      case 'cards-drawn':
        return `${this.does(event.seat, 'piochez', 'pioche')} ${event.count} carte${event.count > 1 ? 's' : ''}.`;
      case 'passed':
        return `${this.does(event.seat, 'passez', 'passe')}.`;
      case 'turn-missed':
        return `${this.does(event.seat, 'perdez votre', 'perd son')} tour.`;
      case 'reversed':
        return 'Le jeu change de sens.';
      case 'caught':
        return `${this.does(event.seat, 'signalez', 'signale')} un UNO oublié.`;
      case 'challenged':
        return `${this.does(event.seat, 'contestez', 'conteste')} le +4 : ${event.wasBluff ? "c'était un bluff" : 'il était permis'}.`;
      case 'hand-shown':
        return `${playerName(event.seat)} vous montre ${event.cards.map((card) => cardWords(card)).join(' ')}.`;
      case 'card-taken-back':
        return `${this.does(event.seat, 'reprenez', 'reprend')} ${cardWords(event.card)}.`;
      case 'reshuffled':
        return 'Le talon est mélangé, et devient la pioche.';
      case 'round-won':
        return `\n${this.does(event.seat, 'gagnez', 'gagne')} la manche : +${event.points}, score ${event.score}.`;
      case 'round-blocked':
        return '\nPlus personne ne peut jouer : la manche est nulle.';
    }
  }

  /** French conjugates the verb for its subject. */
  private does(seat: Seat, forYou: string, forComputer: string): string {
    return `${playerName(seat)} ${seat === HUMAN_SEAT ? forYou : forComputer}`;
  }
}
