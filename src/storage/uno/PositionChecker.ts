import { inject, injectable } from 'inversify';
import { BOX, type CardName, faceOf, isWild } from '../../model/uno/cards/faces.js';
import { boxWithout, isNumberCard } from '../../model/uno/full/box.js';
import { Phase } from '../../model/uno/full/Phase.js';
import { handOf, placedCards, type Scenario } from '../../model/uno/full/Scenario.js';
import type { Snapshot } from '../../model/uno/full/Snapshot.js';
import { POSITION_MESSAGES, type PositionMessages } from './PositionMessages.js';

const PHASES_WITH_PENDING = [Phase.Catch, Phase.JumpIn, Phase.Answer];

/** Finds what makes a well-formed position impossible. Each method returns the reason, or `null`. */
@injectable()
export class PositionChecker {
  public constructor(@inject(POSITION_MESSAGES) public readonly messages: PositionMessages) {}

  /** Unlike a scenario, a snapshot places every card. */
  public faultOfSnapshot(snapshot: Snapshot): string | null {
    const count = placedCards(snapshot).length;
    return count === BOX.length ? this.faultOfPosition(snapshot) : this.messages.cardCount(count, BOX.length);
  }

  public faultOfPosition(position: Scenario): string | null {
    return (
      this.faultOfCards(position) ??
      this.faultOfSeats(position) ??
      this.faultOfPending(position) ??
      this.faultOfMoment(position)
    );
  }

  private faultOfCards(position: Scenario): string | null {
    const placed = placedCards(position);
    const copiesIn = (cards: readonly CardName[], name: CardName): number =>
      cards.filter((card) => card === name).length;
    const extra = placed.find((name) => copiesIn(placed, name) > copiesIn(BOX, name));
    if (extra !== undefined) return this.messages.tooManyCopies(extra, copiesIn(BOX, extra));

    const unknown = position.players.flatMap(handOf).filter((card) => card === null).length;
    const count = placed.length + unknown + (position.discardPile ? 0 : 1);
    if (count > BOX.length) return this.messages.cardCount(count, BOX.length);
    const hasTop = position.discardPile !== undefined || boxWithout(placed).some(isNumberCard);
    return hasTop ? null : this.messages.noNumberLeft;
  }

  private faultOfSeats(position: Scenario): string | null {
    const { players, activeSeat, firstDealer, firstSeat, pending, rounds = [] } = position;
    const winners = rounds.map(({ winner }) => winner);
    const named = [activeSeat, firstDealer, firstSeat, pending?.target, ...winners];
    const missing = named.map((seat) => seat ?? 0).find((seat) => seat >= players.length);
    return missing === undefined ? null : this.messages.noSuchSeat(missing, players.length);
  }

  private faultOfPending({ phase = Phase.Turn, pending, players, activeSeat = 0 }: Scenario): string | null {
    if (PHASES_WITH_PENDING.includes(phase) !== Boolean(pending)) return this.messages.pendingPhases;
    if (!pending) return null;
    if (isWild(faceOf(pending.card)) !== Boolean(pending.colour)) return this.messages.pendingColour;
    if (pending.target === activeSeat) return this.messages.pendingTarget;
    return (pending.catchersLeft ?? 0) < players.length ? null : this.messages.catchers;
  }

  private faultOfMoment(position: Scenario): string | null {
    const { phase = Phase.Turn, players, discardPile = [], rounds = [] } = position;
    const [top] = discardPile;
    const isUnnamed = top !== undefined && faceOf(top).colour === null;
    if (isUnnamed !== (phase === Phase.FirstColour)) return this.messages.topColour;
    if (phase === Phase.GameOver) return rounds.length > 0 ? null : this.messages.notOver;
    const out = players.findIndex((player) => handOf(player).length === 0);
    return out === -1 || phase === Phase.Deal ? null : this.messages.emptyHand(out + 1);
  }
}
