import type { ReadonlyPokemon } from '../../model/pookemon/cards/ReadonlyPokemon.js';
import type { Camp } from '../../model/pookemon/table/Camp.js';
import type { Viewpoint } from '../../model/pookemon/table/Viewpoint.js';
import type { PokemonText } from './PokemonText.js';

/** Writes the table as the human sees it: both fields, the size of each pile, and their own hand. */
export class BoardText {
  public constructor(private readonly text: PokemonText) {}

  public lines(viewpoint: Viewpoint): string[] {
    const moment = viewpoint.turn === 0 ? 'Ouverture' : `Tour ${viewpoint.turn}`;
    return [
      '',
      `=== ${moment}, ${viewpoint.isMyTurn ? 'à vous' : "à l'ordinateur"} === ${this.text.cycle()} ===`,
      `Terrain de l'ordinateur (${this.piles(viewpoint.theirs)})`,
      ...this.numbered(viewpoint.theirs.field, false),
      `Votre terrain (${this.piles(viewpoint.mine)})`,
      ...this.numbered(viewpoint.mine.field, viewpoint.isMyTurn),
      viewpoint.hand.length > 0 ? 'Votre main' : 'Votre main est vide',
      ...this.numbered(viewpoint.hand, false),
    ];
  }

  private piles(camp: Camp): string {
    return `pioche ${camp.deckSize}, main ${camp.handSize}, défausse ${camp.discardSize}`;
  }

  /** The player counts from 1. */
  private numbered(cards: readonly (ReadonlyPokemon | null)[], isPlaying: boolean): string[] {
    return cards.map((card, index) => {
      if (card === null) return `  ${index + 1}. (vide)`;
      const mark = isPlaying && card.attacksMade > 0 ? '  (a attaqué)' : '';
      return `  ${index + 1}. ${this.text.describe(card)}${mark}`;
    });
  }
}
