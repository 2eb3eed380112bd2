import type { Chance } from '../../core/Chance.js';
import type { Seat } from '../../core/Seat.js';
import type { Colour } from '../cards/Colour.js';
import { AnyCardStrategy } from '../strategies/AnyCardStrategy.js';
import type { CardStrategy } from '../strategies/CardStrategy.js';
import type { Tactician } from '../strategies/Tactician.js';
import type { Viewpoint } from '../Viewpoint.js';
import { type CardChoice, type CardOffer, Player } from './Player.js';

/**
 * It always calls UNO, catches whoever does not, and only draws when it has nothing to play.
 *
 * @pattern Strategy Context
 * Lets its current strategy say which cards it prefers, and changes strategy when the table calls for it.
 */
export class ComputerPlayer extends Player {
  private strategy: CardStrategy = new AnyCardStrategy();

  public constructor(
    seat: Seat,
    private readonly tactician: Tactician,
    private readonly chance: Chance,
  ) {
    super(seat);
  }

  public chooseCard(offer: CardOffer, viewpoint: Viewpoint): Promise<CardChoice | null> {
    const cards = this.tactician.cardsToDare(offer.playable, viewpoint);
    if (cards.length === 0) return Promise.resolve(null);

    this.strategy = this.tactician.strategyFor(cards, viewpoint);
    const card = this.chance.pick(this.strategy.favourites(cards, viewpoint));
    return Promise.resolve({ card, callsUno: this.hand.isCallDue() });
  }

  public chooseColour(viewpoint: Viewpoint): Promise<Colour> {
    return Promise.resolve(this.chance.pick(this.tactician.bestColours(viewpoint)));
  }

  public wantsToCatch(): Promise<boolean> {
    return Promise.resolve(true);
  }

  public wantsToChallenge(viewpoint: Viewpoint): Promise<boolean> {
    return Promise.resolve(this.tactician.suspectsBluff(viewpoint, this.chance));
  }
}
