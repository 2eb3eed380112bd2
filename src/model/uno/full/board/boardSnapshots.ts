import type { Subject } from '../../../../patterns/observer/Subject.js';
import { Random } from '../../../core/Random.js';
import type { Card } from '../../cards/Card.js';
import type { CardCollection } from '../../cards/CardCollection.js';
import type { CardName } from '../../cards/faces.js';
import type { Rules } from '../../rules/Rules.js';
import type { Board } from '../../table/Board.js';
import { PendingPlay } from '../../table/PendingPlay.js';
import type { BoardSnapshot, PendingSnapshot } from '../Snapshot.js';
import type { UnoEvent } from '../UnoEvent.js';
import type { VariantRules } from '../variants/VariantRules.js';
import { FullBoard } from './FullBoard.js';
import { SeatedPlayer } from './SeatedPlayer.js';

export function boardSnapshot(board: FullBoard): BoardSnapshot {
  const { order, scores, drawPile, discardPile } = board;
  const reshuffledWilds = hiddenPiles(board)
    .flatMap(({ cards }) => cards)
    .flatMap((card, place) => (card === board.rules.cards.named(card.name) ? [] : place));
  return {
    turn: board.turn,
    activeSeat: order.activeSeat,
    direction: order.direction,
    firstDealer: scores.firstDealer,
    firstSeat: board.firstSeat,
    idlePasses: board.passesInARow,
    ...(board.shortTurns > 0 && { shortTurns: board.shortTurns }),
    players: board.seats.map(({ hand, drewOn }) => ({ hand: namesIn(hand), drewOn })),
    drawPile: namesIn(drawPile).reverse(),
    discardPile: namesIn(discardPile).reverse(),
    ...(reshuffledWilds.length > 0 && { reshuffledWilds }),
    pending: board.hasPending() ? pendingSnapshot(board) : null,
    rounds: scores.rounds,
    random: board.random.state(),
  };
}

/** A new board, as the snapshot says. Tells no observer: going back to a position is no move. */
export function restoreBoard(
  snapshot: BoardSnapshot,
  rules: VariantRules,
  events: Subject<UnoEvent>,
): FullBoard {
  const cardsNamed = (names: readonly CardName[]): Card[] => names.map((name) => rules.cards.named(name));
  const players = snapshot.players.map(({ hand, drewOn }, seat) => {
    const player = new SeatedPlayer(seat);
    player.hand.replaceWith(cardsNamed(hand));
    player.drewOn = drewOn;
    return player;
  });
  const board = new FullBoard(players, rules, new Random(snapshot.random), snapshot.firstDealer, events);
  board.order.startFrom(snapshot.activeSeat);
  if (snapshot.direction === -1) board.order.reverse();
  for (const round of snapshot.rounds) board.scores.record(round);
  board.drawPile.replaceWith(cardsNamed(snapshot.drawPile).reverse());
  board.discardPile.replaceWith(cardsNamed(snapshot.discardPile).reverse());
  restoreWilds(board, snapshot.reshuffledWilds ?? []);
  board.resume(snapshot.pending && restorePending(snapshot.pending, rules), snapshot.idlePasses);
  board.target = snapshot.pending?.target ?? null;
  board.turn = snapshot.turn;
  board.firstSeat = snapshot.firstSeat;
  board.shortTurns = snapshot.shortTurns ?? 0;
  return board;
}

function namesIn({ cards }: CardCollection<Card>): CardName[] {
  return cards.map(({ name }) => name);
}

function hiddenPiles({ players, drawPile }: Board): CardCollection<Card>[] {
  return [...players.map(({ hand }) => hand), drawPile];
}

/** A wild card that has lost its colour is a new object, which `Hand.remove` tells from its twins. */
function restoreWilds(board: Board, places: readonly number[]): void {
  let place = 0;
  for (const pile of hiddenPiles(board))
    pile.replaceWith(pile.cards.map((card) => (places.includes(place++) ? card.withColour(null) : card)));
}

function pendingSnapshot({ pending, target }: FullBoard): PendingSnapshot {
  const { card, colour, cardsLeft, extraDraws, catchersLeft } = pending;
  return { card: card.name, colour, target, cardsLeft, extraDraws, catchersLeft };
}

function restorePending(
  { card, colour, cardsLeft, extraDraws, catchersLeft }: PendingSnapshot,
  rules: Rules,
): PendingPlay {
  const play = new PendingPlay(rules.cards.named(card), colour, cardsLeft, catchersLeft);
  play.addDraws(extraDraws);
  return play;
}
