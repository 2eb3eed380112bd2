import { inject, injectable } from 'inversify';
import { PhaseName } from '../../model/pookemon/phases/PhaseName.js';
import { Refusal } from '../../model/pookemon/phases/Refusal.js';
import type { Viewpoint } from '../../model/pookemon/table/Viewpoint.js';
import { BoardText } from './BoardText.js';
import type { GameView } from './GameView.js';
import { Screen } from './Screen.js';

const HOW_TO_PLACE = 'Placez un Pokémon : tapez son numéro dans votre main.';
const HOW_TO_ATTACK = 'Attaquez : tapez votre Pokémon puis sa cible, comme « 1 2 », ou « fin ».';

/** `null` for a phase that never waits for the player. */
const INSTRUCTIONS: Readonly<Record<PhaseName, string | null>> = {
  [PhaseName.Deal]: null,
  [PhaseName.Opening]: HOW_TO_PLACE,
  [PhaseName.Draw]: null,
  [PhaseName.Placement]: HOW_TO_PLACE,
  [PhaseName.Attack]: HOW_TO_ATTACK,
  [PhaseName.EndOfTurn]: null,
  [PhaseName.GameOver]: null,
};

const REFUSALS: Readonly<Record<Refusal, string>> = {
  [Refusal.NoMoveExpected]: "Ce coup n'est pas attendu maintenant.",
  [Refusal.MustPlace]: "Remplissez d'abord votre terrain, un Pokémon à la fois.",
  [Refusal.PlacementOver]: "Ce n'est plus le moment de placer : une attaque demande deux numéros.",
  [Refusal.NotInHand]: 'Aucune carte de votre main ne porte ce numéro.',
  [Refusal.NoAttacker]: "Vous n'avez pas de Pokémon à cet emplacement.",
  [Refusal.CannotAttack]: 'Ce Pokémon ne peut plus attaquer pendant ce tour.',
  [Refusal.NoTarget]: "Il n'y a aucune cible possible à cet emplacement.",
};

/**
 * @pattern MVC View
 * Puts the game into French. It is only given a viewpoint, so it can neither play nor show the other hand.
 */
@injectable()
export class TextView implements GameView {
  public constructor(
    @inject(Screen) protected readonly screen: Screen,
    @inject(BoardText) private readonly boardText: BoardText,
  ) {}

  public showBoard(viewpoint: Viewpoint): void {
    for (const line of this.boardText.lines(viewpoint)) this.screen.print(line);
  }

  public showInstructions(phase: PhaseName): void {
    const instructions = INSTRUCTIONS[phase];
    if (instructions !== null) this.screen.print(instructions);
    this.screen.print('Une ligne vide joue un coup pour vous, et « quitter » arrête la partie.');
  }

  public showRefusal(refusal: Refusal): void {
    this.screen.print(REFUSALS[refusal]);
  }

  public showMisreading(): void {
    this.screen.print("Cette saisie n'est ni un coup ni une commande.");
  }

  public showEnding(viewpoint: Viewpoint): void {
    this.showBoard(viewpoint);
    this.screen.print(`\n${this.verdict(viewpoint)}`);
  }

  public showGoodbye(): void {
    this.screen.print('Au revoir.');
  }

  private verdict(viewpoint: Viewpoint): string {
    if (viewpoint.winner === null) return 'Match nul.';
    if (viewpoint.winner === Screen.HUMAN) {
      return `Vous avez gagné ! Il vous reste ${viewpoint.mine.survivors} Pokémon.`;
    }
    return `Vous avez perdu. Il reste ${viewpoint.theirs.survivors} Pokémon à l'ordinateur.`;
  }
}
