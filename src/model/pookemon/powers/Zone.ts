import type { Pokemon } from '../cards/Pokemon.js';
import type { PowerUse } from './PowerUse.js';

export type ZoneName = 'allies' | 'enemies' | 'fields' | 'hand' | 'deck' | 'discard';

/** Where a power's user picks. The piles are those of its own side. Like `Element`, it is a Java enum. */
export class Zone {
  public static readonly ALLIES: Zone = new Zone('allies', false, (use) => use.board.active.field.slots);
  public static readonly ENEMIES: Zone = new Zone('enemies', false, (use) => use.board.opponent.field.slots);
  public static readonly FIELDS: Zone = new Zone('fields', false, (use) => [
    ...Zone.ENEMIES.cardsFor(use),
    ...Zone.ALLIES.cardsFor(use),
  ]);
  public static readonly HAND: Zone = new Zone('hand', true, (use) => use.board.active.hand.cards);
  public static readonly DISCARD: Zone = new Zone('discard', false, (use) => use.board.active.discard.cards);

  /** With the cards that were just picked to go back into it. It is sorted, so that its order stays secret. */
  public static readonly DECK: Zone = new Zone('deck', true, (use) => {
    const cards = [...use.board.active.deck.cards, ...use.previousPicks.map((card) => card.pokemon)];
    // Decomposed, an É sorts with the Es.
    return cards.sort((first, second) =>
      first.name.normalize('NFD') < second.name.normalize('NFD') ? -1 : 1,
    );
  });

  private constructor(
    public readonly name: ZoneName,
    /** The other player is not told what is picked there. */
    public readonly isSecret: boolean,
    /** `null` is an empty slot. */
    public readonly cardsFor: (use: PowerUse) => readonly (Pokemon | null)[],
  ) {}
}
