import { injectable } from 'inversify';
import type { Decision, Situation } from '../../core/GameStrategy.js';
import { lowest } from '../../core/lists.js';
import type { Card } from '../cards/Card.js';
import { COLOURS } from '../cards/Colour.js';
import { EffectKind } from '../effects/EffectKind.js';
import type { Reason } from '../Reason.js';
import type { Side } from '../Side.js';
import type { UnoSeatView } from '../UnoSeatView.js';
import type { UnoTypes } from '../UnoTypes.js';
import { CardCounter } from './CardCounter.js';
import { countOf, type Option, UnoStrategy } from './UnoStrategy.js';

/** What each feature of a play is worth. They were tuned on two-player rounds against `random`. */
export const WORTH = {
  wildSpent: -20,
  restrictedSpent: 0,
  blocking: 6,
  sameColourLeft: 1,
  hasColourLeft: 1,
  sameSymbolLeft: 0,
  colourLeft: 0,
  playAgain: 5,
  wastedSkip: -2,
  urgentPenalty: 10,
  penalty: 0,
  cardSwappedAway: 3,
  point: 0.01,
  suspicious: 7,
};

/**
 * Gives each play a worth, and takes the best. It keeps its wild cards for last, chains the cards that give it
 * another turn, stays in the colours that it holds, and leads those that the next player seems to lack.
 *
 * @pattern Strategy ConcreteStrategy
 * The strongest opponent, and the move that the prompt suggests to a human.
 */
@injectable()
export class ExpertStrategy extends UnoStrategy {
  protected choose(options: readonly Option[], { view, random }: Situation<UnoTypes>): Decision<UnoTypes> {
    const rival = view.side(view.order.seatAfter(view.seatToAct, 1));
    const counter = new CardCounter(view, rival);
    const best = random.pick(lowest(options, (option) => -this.worthOf(option, view, rival, counter)));
    return { move: best.move, reason: this.reasonFor(best, view, counter) };
  }

  protected override suspectsBluff({ view }: Situation<UnoTypes>): boolean {
    return view.side(view.order.activeSeat).handSize >= WORTH.suspicious;
  }

  private worthOf({ move, card }: Option, view: UnoSeatView, rival: Side, counter: CardCounter): number {
    const { hand } = view;
    const rest = hand.toSpliced(
      hand.findIndex(({ name }) => name === card.name),
      1,
    );
    if (move.target !== null) return WORTH.cardSwappedAway * (rest.length - view.side(move.target).handSize);
    const top = card.withColour(move.colour);
    let worth = card.points * WORTH.point + countOf(top.colour, rest) * WORTH.sameColourLeft;
    if (countOf(top.colour, rest) > 0) worth += WORTH.hasColourLeft;
    worth += WORTH.colourLeft * COLOURS.filter((c) => countOf(c, rest) > 0).length;
    if (rest.some((o) => o.symbol === card.symbol)) worth += WORTH.sameSymbolLeft;
    if (card.isWild()) worth += WORTH.wildSpent;
    if (card.isRestricted()) worth += WORTH.restrictedSpent;
    if (card.penalty() > 0) worth += rival.handSize <= 2 ? WORTH.urgentPenalty : WORTH.penalty;
    if (!this.playsAgain(card, view)) return worth + WORTH.blocking * counter.chanceOfBlocking(top);
    return worth + (rest.some((o) => !o.isWild() && o.matches(top)) ? WORTH.playAgain : WORTH.wastedSkip);
  }

  private playsAgain(card: Card, view: UnoSeatView): boolean {
    return view.order.seats === 2 && card.effect.count(EffectKind.Skip) > 0;
  }

  private reasonFor({ move, card }: Option, view: UnoSeatView, counter: CardCounter): Reason {
    if (this.playsAgain(card, view)) return { kind: 'play-again' };
    if (card.effect.count(EffectKind.Skip) > 0) return { kind: 'hinder' };
    return { kind: counter.mayHold(move.colour ?? card.colour) === 0 ? 'lacking-colour' : 'best-prospects' };
  }
}
