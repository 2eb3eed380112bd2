import { injectable } from 'inversify';
import type { Decision, Situation } from '../../../core/GameStrategy.js';
import { lowest } from '../../../core/lists.js';
import type { ReadonlyCard } from '../../cards/ReadonlyCard.js';
import { countOfColour } from '../../strategies/countOfColour.js';
import type { Reason } from '../Reason.js';
import type { UnoSeatView } from '../UnoSeatView.js';
import type { UnoTypes } from '../UnoTypes.js';
import type { Candidate } from './Candidate.js';
import { CardCounter } from './CardCounter.js';
import { UnoStrategy } from './UnoStrategy.js';

/** What each feature of a play is worth. The figures were tuned on two-player rounds against `random`. */
const WORTH = {
  wildSpent: -20,
  staysInItsColours: 4,
  eachCardInThatColour: 1,

  /** Two cards with one symbol are a bridge from one colour to another. */
  bridgeBroken: -1.5,
  chainedTurn: 8,
  wastedTurn: -2,
  rivalBlocked: 4,
  threatPenalised: 10,
  eachCardSwappedAway: 3,
  eachPointShed: 0.01,
} as const;

/** With so many cards left, or more, the player of a +4 is unlikely to have lacked the colour. */
const SUSPICIOUS_HAND = 7;

/**
 * Gives each play a worth, and takes the best. It keeps its wild cards for last, chains the cards that give it
 * another turn, stays in the colours that it holds, and leads those that the next player seems to lack.
 *
 * The strongest opponent, and the move that the prompt suggests to a human.
 */
@injectable()
export class ExpertStrategy extends UnoStrategy {
  protected choose(
    candidates: readonly Candidate[],
    { view, random }: Situation<UnoTypes>,
  ): Decision<UnoTypes> {
    const counter = new CardCounter(view, view.nextPlayer);
    const best = random.pick(lowest(candidates, (candidate) => -this.worthOf(candidate, view, counter)));
    return { move: best.move, reason: this.reasonFor(best, view, counter) };
  }

  protected override suspectsBluff({ view }: Situation<UnoTypes>): boolean {
    return view.side(view.order.activeSeat).handSize >= SUSPICIOUS_HAND;
  }

  private worthOf({ move, card }: Candidate, view: UnoSeatView, counter: CardCounter): number {
    const place = view.hand.findIndex(({ name }) => name === card.name);
    const rest = view.hand.toSpliced(place, 1);
    if (move.target !== null)
      return WORTH.eachCardSwappedAway * (rest.length - view.side(move.target).handSize);
    const top = card.withColour(move.colour);
    return this.worthToItsHand(top, rest) + this.worthAgainstRival(top, rest, view, counter);
  }

  private worthToItsHand(top: ReadonlyCard, rest: readonly ReadonlyCard[]): number {
    const inThatColour = countOfColour(top.colour, rest);
    let worth = top.points * WORTH.eachPointShed + inThatColour * WORTH.eachCardInThatColour;
    if (inThatColour > 0) worth += WORTH.staysInItsColours;
    if (rest.some(({ symbol }) => symbol === top.symbol)) worth += WORTH.bridgeBroken;
    return top.isWild() ? worth + WORTH.wildSpent : worth;
  }

  private worthAgainstRival(
    top: ReadonlyCard,
    rest: readonly ReadonlyCard[],
    view: UnoSeatView,
    counter: CardCounter,
  ): number {
    const urgency = top.penalty() > 0 && this.tactician.isThreatened(view) ? WORTH.threatPenalised : 0;
    if (!this.playsAgain(top, view)) return urgency + WORTH.rivalBlocked * counter.chanceOfBlocking(top);
    const canFollow = rest.some((card) => !card.isWild() && card.matches(top));
    return urgency + (canFollow ? WORTH.chainedTurn : WORTH.wastedTurn);
  }

  private playsAgain(card: ReadonlyCard, view: UnoSeatView): boolean {
    return view.order.seats === 2 && card.skips();
  }

  private reasonFor({ move, card }: Candidate, view: UnoSeatView, counter: CardCounter): Reason {
    if (this.playsAgain(card, view)) return { kind: 'play-again' };
    if (card.skips()) return { kind: 'hinder' };
    return { kind: counter.mayHold(move.colour ?? card.colour) === 0 ? 'lacking-colour' : 'best-prospects' };
  }
}
