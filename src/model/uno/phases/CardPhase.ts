import type { Colour } from '../cards/Colour.js';
import type { CardName } from '../cards/faces.js';
import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import { IllegalMove } from '../IllegalMove.js';
import type { Alternative } from '../players/Player.js';
import type { Refusal } from '../Refusal.js';
import type { CatchPhase } from './CatchPhase.js';
import { RoundPhase } from './RoundPhase.js';

/** A phase in which a card may be played. Each says which cards, and what the player may do instead. */
export abstract class CardPhase extends RoundPhase {
  public override async ask(): Promise<RoundPhase> {
    const offer = { playable: this.playableCards(), alternative: this.alternative() };
    const choice = await this.actor.chooseCard(offer, this.viewpoint());
    if (choice === null) return this.playNoCard();

    // Nobody is asked for the colour of a card that is refused.
    const { card, callsUno } = choice;
    if (callsUno && !this.actor.hand.isCallDue()) throw new IllegalMove({ kind: 'call-not-due' });
    const refusal = this.refusalOf(card);
    if (refusal !== null) throw new IllegalMove(refusal);
    const colour = card.isWild() ? await this.actor.chooseColour(this.viewpoint()) : null;
    return this.play(card.name, colour, callsUno);
  }

  /** Why this card of the hand may not be played now, or `null` if it may. */
  public refusalOf(card: ReadonlyCard): Refusal | null {
    const { rules, top } = this.board;
    if (rules.allows(card, this.actor.hand.cards, top)) return null;
    return { kind: 'no-match', card: card.name, top: top.name };
  }

  /** The card must be allowed. The chance to catch a forgotten call always comes next. */
  public play(name: CardName, colour: Colour | null, callsUno: boolean): CatchPhase {
    this.actor.hand.remove(name);
    this.board.holdAside(this.board.rules.cards.named(name), colour, callsUno);
    return this.phases.catch;
  }

  protected playableCards(): ReadonlyCard[] {
    return this.actor.hand.cards.filter((card) => this.refusalOf(card) === null);
  }

  /** `null` if the player must play a card. */
  protected abstract alternative(): Alternative | null;

  protected abstract playNoCard(): RoundPhase;
}
