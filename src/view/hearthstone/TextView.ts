import { inject, injectable } from 'inversify';
import type { Seat } from '../../model/core/Seat.js';
import type { HeroName } from '../../model/hearthstone/names.js';
import type { Viewpoint } from '../../model/hearthstone/players/Viewpoint.js';
import type { Refusal } from '../../model/hearthstone/Refusal.js';
import { TEXT_CONSOLE, type TextConsole } from '../core/TextConsole.js';
import { BoardText } from './BoardText.js';
import type { GameView } from './GameView.js';
import { CARD_WORDS, HERO_WORDS, playerName, POWER_WORDS } from './words.js';

/**
 * @pattern MVC View
 * Shows a viewpoint, which can change nothing, and finds the words for what the model refuses.
 */
@injectable()
export class TextView implements GameView {
  public constructor(
    @inject(TEXT_CONSOLE) private readonly output: TextConsole,
    @inject(BoardText) private readonly boardText: BoardText,
  ) {}

  public showHeroes(seat: Seat, heroes: readonly HeroName[]): void {
    this.output.print(`\n${playerName(seat)}, tapez le numéro de votre héros.`);
    for (const [index, hero] of heroes.entries()) {
      const power = POWER_WORDS[hero];
      this.output.print(`  ${index + 1}  ${HERO_WORDS[hero].padEnd(10)}${power.name} : ${power.text}`);
    }
  }

  public showHandOver(seat: Seat): void {
    this.output.clear();
    this.output.print(`\n${playerName(seat)}, prenez le clavier, puis tapez Entrée.`);
  }

  public showBoard(viewpoint: Viewpoint): void {
    for (const line of this.boardText.lines(viewpoint)) this.output.print(line);
    this.output.print('\nCarte : 2 ou 2 e1. Pouvoir : p ou p h. Attaque : a1 e2 ou a1 h. Puis : fin.');
  }

  public showRefusal(refusal: Refusal): void {
    this.output.print(this.sentence(refusal));
  }

  public showMisreading(): void {
    this.output.print('Tapez un numéro de carte, p ou un de vos serviteurs (a1), puis la cible ;');
    this.output.print('ou bien fin, ou quitter. Les cibles : a1, e1, h (héros adverse), m (le vôtre).');
  }

  public showWrongNumber(last: number): void {
    this.output.print(last === 0 ? 'Votre main est vide.' : `Tapez un numéro de 1 à ${last}.`);
  }

  public showGoodbye(): void {
    this.output.print('Au revoir !');
  }

  /** There is no default case: a new refusal does not compile until it has its sentence. */
  private sentence(refusal: Refusal): string {
    switch (refusal.kind) {
      case 'no-move-expected':
        return "Ce n'est pas à vous de jouer.";
      case 'must-choose-hero':
        return "Choisissez d'abord un héros.";
      case 'hero-already-chosen':
        return 'Votre héros est déjà choisi.';
      case 'not-in-hand':
        return `${CARD_WORDS[refusal.card]} n'est pas dans votre main.`;
      case 'not-enough-mana':
        return `Il faut ${refusal.cost} de mana, et il vous en reste ${refusal.mana}.`;
      case 'power-already-used':
        return "Le pouvoir du héros ne sert qu'une fois par tour.";
      case 'no-minion-to-target':
        return "Ce sort vise un serviteur, et il n'y en a aucun.";
      case 'target-needed':
        return 'Il faut une cible : ajoutez-la sur la même ligne.';
      case 'no-target-needed':
        return 'Cela se joue sans cible.';
      case 'minions-only':
        return 'Ce sort vise un serviteur, jamais un héros.';
      case 'enemies-only':
        return 'La cible doit être un ennemi.';
      case 'no-such-minion':
        return "Il n'y a pas de serviteur à cette place.";
      case 'field-empty':
        return "Vous n'avez aucun serviteur.";
      case 'just-arrived':
        return `${CARD_WORDS[refusal.minion]} vient d'arriver, et doit attendre votre prochain tour.`;
      case 'already-attacked':
        return `${CARD_WORDS[refusal.minion]} a déjà attaqué pendant ce tour.`;
      case 'taunt-first':
        return "Il faut d'abord attaquer un serviteur qui a Provocation.";
    }
  }
}
