import { inject, injectable } from 'inversify';
import type { Decision, Situation } from '../../core/GameStrategy.js';
import type { Cause } from '../Reason.js';
import type { UnoSeatView } from '../UnoSeatView.js';
import type { UnoTypes } from '../UnoTypes.js';
import { type Candidate, countOfColour } from './Candidate.js';
import { EffectsStrategy } from './EffectsStrategy.js';
import type { PriorityStrategy } from './PriorityStrategy.js';
import { SameColourStrategy } from './SameColourStrategy.js';
import { SameSymbolStrategy } from './SameSymbolStrategy.js';
import { UnoStrategy } from './UnoStrategy.js';

/** With so many cards left, or more, the player of a +4 may well have held the colour. */
const SUSPICIOUS_HAND = 4;

/**
 * The computer of the assignment. Before each card it takes up
 * 1. the effects, if the next player is about to go out;
 * 2. else the same symbol, if that leads to a colour of which it holds more;
 * 3. else the same colour.
 *
 * Each of them plays any card when it has none of its own kind, and says so.
 *
 * @pattern Strategy Context
 * Changes strategy in mid-game, whenever the one that it used no longer suits the table.
 * @pattern Strategy ConcreteStrategy
 * The default opponent.
 */
@injectable()
export class AdaptiveStrategy extends UnoStrategy {
  public constructor(
    @inject(SameSymbolStrategy) private readonly sameSymbol: PriorityStrategy,
    @inject(SameColourStrategy) private readonly sameColour: PriorityStrategy,
    @inject(EffectsStrategy) private readonly effects: PriorityStrategy,
  ) {
    super();
  }

  protected choose(candidates: readonly Candidate[], situation: Situation<UnoTypes>): Decision<UnoTypes> {
    if (this.isThreatened(situation.view)) return this.adopt(this.effects, 'threat', candidates, situation);
    if (this.leadsToBetterColour(candidates, situation.view))
      return this.adopt(this.sameSymbol, 'better-colour', candidates, situation);
    return this.adopt(this.sameColour, 'calm', candidates, situation);
  }

  protected override mayBluff(view: UnoSeatView): boolean {
    return this.isThreatened(view);
  }

  /** One time in three, so that a human cannot count on it either way. */
  protected override suspectsBluff({ view, random }: Situation<UnoTypes>): boolean {
    return view.side(view.order.activeSeat).handSize >= SUSPICIOUS_HAND && random.between(1, 3) === 1;
  }

  private leadsToBetterColour(candidates: readonly Candidate[], view: UnoSeatView): boolean {
    const heldNow = countOfColour(view.top.colour, view.hand);
    const favourites = this.sameSymbol.favourites(candidates, view);
    return favourites.some((favourite) => countOfColour(favourite.card.colour, view.hand) > heldNow);
  }

  /** Lets that strategy choose the card, and adds why it was the one asked. */
  private adopt(
    strategy: PriorityStrategy,
    cause: Cause,
    candidates: readonly Candidate[],
    situation: Situation<UnoTypes>,
  ): Decision<UnoTypes> {
    const decision = strategy.choose(candidates, situation);
    return { move: decision.move, reason: { kind: 'adapted', tactic: decision.reason.tactic, cause } };
  }
}
