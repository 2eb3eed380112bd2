import { inject, injectable } from 'inversify';
import { itemAt } from '../../model/core/lists.js';
import { Random } from '../../model/core/Random.js';
import { Dealer } from '../../model/hearthstone/full/Dealer.js';
import type { MinionDraft, PlayerDraft, Scenario } from '../../model/hearthstone/full/Scenario.js';
import type { Snapshot } from '../../model/hearthstone/full/Snapshot.js';
import { Status } from '../../model/hearthstone/players/Status.js';
import { traitsOf } from '../../model/hearthstone/traits/catalogue.js';
import { CARD_MESSAGES, type CardMessages } from '../../view/hearthstone/full/cards/CardMessages.js';
import { POSITION_MESSAGES, type PositionMessages } from './PositionMessages.js';

/** Finds what makes a well-formed position impossible. Each method returns the reason, or `null`. */
@injectable()
export class PositionChecker {
  public constructor(
    @inject(Dealer) private readonly dealer: Dealer,
    @inject(POSITION_MESSAGES) private readonly messages: PositionMessages,
    @inject(CARD_MESSAGES) private readonly cards: CardMessages,
  ) {}

  public faultOfMinion({ name, health = 0 }: MinionDraft): string | null {
    const maxHealth = traitsOf(name).maxHealth;
    return health > maxHealth ? this.messages.healthAboveMaximum(health, maxHealth) : null;
  }

  public faultOfPlayer(draft: PlayerDraft): string | null {
    const { status, hero, mana = 0, maxMana = mana, hand = [], field = [] } = draft;
    if (mana > maxMana) return this.messages.manaAboveMaximum(mana, maxMana);
    const handSize = typeof hand === 'number' ? hand : hand.length;
    if (status === Status.Choosing)
      return handSize + field.length > 0 ? this.messages.emptyBeforeChoice : null;
    if (hero === null) return this.messages.heroNeeded;
    if (hero === undefined) return this.dealer.heroesFor(hand).length === 0 ? this.messages.mixedHand : null;
    const foreign = (typeof hand === 'number' ? [] : hand).find(
      (card) => !this.dealer.heroesFor([card]).includes(hero),
    );
    return foreign ? this.messages.notTheHerosCard(this.cards.names[foreign], this.cards.heroes[hero]) : null;
  }

  /** Judged with its holes filled. Nothing that is judged here depends on chance. */
  public faultOfPosition(position: Scenario): string | null {
    const snapshot = this.dealer.complete(position, Random.fromSeed(0));
    const { turn, activeSeat, players } = snapshot;
    const active = itemAt(players, activeSeat).status;
    const other = itemAt(players, 1 - activeSeat).status;
    if (!this.goTogether(active, other, snapshot)) return this.messages.wrongStatuses(turn, active, other);
    const hasDeadHero = players.some(({ health }) => health === 0);
    return hasDeadHero && active !== Status.Finished ? this.messages.deadButPlaying : null;
  }

  private goTogether(active: Status, other: Status, { turn, activeSeat, firstSeat }: Snapshot): boolean {
    if (turn === 0)
      return (
        active === Status.Choosing && other === (activeSeat === firstSeat ? Status.Choosing : Status.Waiting)
      );
    return active === Status.Finished
      ? other === Status.Finished
      : active !== Status.Choosing && other === Status.Waiting;
  }
}
