import { inject, injectable } from 'inversify';
import type { PhaseName } from '../../../model/pookemon/phases/PhaseName.js';
import { PowerRefusal } from '../../../model/pookemon/powers/PowerRefusal.js';
import {
  type Choice,
  READONLY_POWERS,
  type ReadonlyPowers,
} from '../../../model/pookemon/powers/ReadonlyPowers.js';
import type { ZoneName } from '../../../model/pookemon/powers/Zone.js';
import { BoardText } from '../BoardText.js';
import { PokemonText } from '../PokemonText.js';
import { Screen } from '../Screen.js';
import { TextView } from '../TextView.js';
import type { PoweredView } from './PoweredView.js';
import { PowerGlossary } from './PowerGlossary.js';

const ZONES: Readonly<Record<ZoneName, string>> = {
  allies: 'parmi vos Pokémon',
  enemies: 'parmi les ennemis',
  fields: 'sur les deux terrains',
  hand: 'dans votre main',
  deck: 'dans votre pioche',
  discard: 'dans votre défausse',
};

const REFUSALS: Readonly<Record<PowerRefusal, string>> = {
  [PowerRefusal.NoUser]: "Vous n'avez pas de Pokémon à cet emplacement.",
  [PowerRefusal.NoPower]: "Ce Pokémon n'a pas de pouvoir.",
  [PowerRefusal.Spent]: 'Ce pouvoir est épuisé.',
  [PowerRefusal.CannotPlay]: 'Un effet empêche ce Pokémon de jouer pendant ce tour.',
  [PowerRefusal.Resting]: 'Ce pouvoir doit attendre votre prochain tour.',
  [PowerRefusal.NoTarget]: "Ce pouvoir n'a aucune cible possible pour l'instant.",
  [PowerRefusal.NotNow]: "Les pouvoirs s'utilisent un par un, entre le placement et la première attaque.",
  [PowerRefusal.NothingToPick]: "Aucun pouvoir n'attend de choix.",
  [PowerRefusal.WrongPick]: 'Aucun des choix proposés ne porte ce numéro.',
  [PowerRefusal.MustPick]: 'Ce pouvoir attend encore un choix.',
};

/**
 * @pattern MVC View
 * Adds the powers to what can be typed, and asks their questions.
 */
@injectable()
export class PoweredTextView extends TextView implements PoweredView {
  public constructor(
    @inject(Screen) screen: Screen,
    @inject(BoardText) boardText: BoardText,
    @inject(PokemonText) private readonly text: PokemonText,
    @inject(READONLY_POWERS) private readonly powers: ReadonlyPowers,
    @inject(PowerGlossary) private readonly glossary: PowerGlossary,
  ) {
    super(screen, boardText);
  }

  public override showInstructions(phase: PhaseName): void {
    const choice = this.powers.choice();
    if (choice !== null) {
      this.showChoice(choice);
      return;
    }
    const commands = this.powers.usableSlots().map((slot) => `« p ${slot + 1} »`);
    if (commands.length > 0)
      this.screen.print(`Avant d'attaquer, utilisez un pouvoir : ${commands.join(', ')}.`);
    super.showInstructions(phase);
    this.screen.print('« pouvoirs » dit ce que fait chaque pouvoir.');
  }

  public showPowerRefusal(refusal: PowerRefusal): void {
    this.screen.print(REFUSALS[refusal]);
  }

  public showGlossary(): void {
    for (const line of this.glossary.lines()) this.screen.print(line);
  }

  private showChoice(choice: Choice): void {
    this.screen.print(`\n${this.glossary.title(choice.power)}. ${this.glossary.rule(choice.power)}`);
    this.screen.print(`Choisissez ${ZONES[choice.zone]} :`);
    choice.candidates.forEach((card, index) => {
      this.screen.print(`  ${index + 1}. ${this.text.describe(card)}`);
    });
    this.screen.print(
      `Tapez un numéro${choice.canStop ? ', « ok » pour en rester là' : ''}, ou « annuler ».`,
    );
  }
}
