import { inject, injectable } from 'inversify';
import { COLOURS } from '../../model/uno/cards/Colour.js';
import type { Alternative, CardOffer } from '../../model/uno/players/Player.js';
import type { Refusal } from '../../model/uno/Refusal.js';
import type { Viewpoint } from '../../model/uno/Viewpoint.js';
import { TEXT_CONSOLE, type TextConsole } from '../core/TextConsole.js';
import { BoardText } from './BoardText.js';
import type { GameView } from './GameView.js';
import { cardWords, COLOUR_WORDS, playerName } from './words.js';

/**
 * @pattern MVC View
 * Shows a viewpoint, which can change nothing, and finds the words for each question and each refusal.
 */
@injectable()
export class TextView implements GameView {
  private static readonly ALTERNATIVES: Readonly<Record<Alternative, string>> = {
    draw: 'piocher',
    keep: 'garder la carte piochée',
    pass: 'passer',
  };

  public constructor(
    @inject(TEXT_CONSOLE) private readonly output: TextConsole,
    @inject(BoardText) private readonly boardText: BoardText,
  ) {}

  public askForOpponents(most: number): void {
    this.output.print(`Combien d'adversaires ? De 1 à ${most}.`);
  }

  public askForMode(): void {
    this.output.print('Quel mode ? 1. Partie en 500 points  2. Une seule manche');
  }

  public askForCard(offer: CardOffer, viewpoint: Viewpoint): void {
    for (const line of this.boardText.lines(viewpoint, offer.playable)) this.output.print(line);
    this.output.print("Tapez le numéro d'une carte, suivi de « uno » si c'est l'avant-dernière.");
    if (offer.alternative !== null)
      this.output.print(`Ou Entrée pour ${TextView.ALTERNATIVES[offer.alternative]}.`);
  }

  public askForColour(viewpoint: Viewpoint): void {
    const colours = COLOURS.map((colour, index) => `${index + 1}. ${COLOUR_WORDS[colour]}`);
    this.output.print(`Votre main : ${viewpoint.sortedHand.map((card) => cardWords(card.name)).join(' ')}`);
    this.output.print(`Quelle couleur ? ${colours.join('  ')}`);
  }

  public askToCatch(viewpoint: Viewpoint): void {
    this.output.print(
      `${playerName(viewpoint.order.activeSeat)} n'a pas dit UNO. Le signaler ? 1. Oui  2. Non`,
    );
  }

  public askToChallenge(viewpoint: Viewpoint): void {
    const suspect = playerName(viewpoint.order.activeSeat);
    this.output.print(
      `Si ${suspect} avait la couleur demandée, son +4 est un bluff. À tort, vous piochez 6.`,
    );
    this.output.print('Le contester ? 1. Oui  2. Non');
  }

  public showRefusal(refusal: Refusal): void {
    this.output.print(this.sentence(refusal));
  }

  public showWrongNumber(last: number): void {
    this.output.print(`Tapez un numéro de 1 à ${last}, ou quitter.`);
  }

  public showGameOver(): void {
    this.output.print('La partie est terminée.');
  }

  public showGoodbye(): void {
    this.output.print('Au revoir !');
  }

  /** There is no default case: a new refusal does not compile until it has its sentence. */
  private sentence(refusal: Refusal): string {
    switch (refusal.kind) {
      case 'no-match':
        return `${cardWords(refusal.card)} n'a ni la couleur ni le symbole de ${cardWords(refusal.top)}.`;
      case 'only-drawn-card':
        return `Après la pioche, seule la carte piochée se joue : ${cardWords(refusal.card)}.`;
      case 'call-not-due':
        return 'UNO se dit en jouant son avant-dernière carte.';
      case 'must-play':
        return "Il n'y a rien à piocher, et vous pouvez jouer : jouez une carte.";
    }
  }
}
