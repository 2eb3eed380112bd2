// Between a board and its snapshot. The rules know nothing of saving, so this reaches their private fields with
// brackets, which the compiler checks: it is what reflection does for a serialiser in Java.
import type { Subject } from '../../patterns/observer/Subject.js';
import { itemAt } from '../core/lists.js';
import { Random } from '../core/Random.js';
import type { Card } from './cards/Card.js';
import type { CardCollection } from './cards/CardCollection.js';
import type { Rules } from './rules/Rules.js';
import type { BoardSnapshot, PendingSnapshot } from './Snapshot.js';
import { Board } from './table/Board.js';
import { MatchScope } from './table/MatchScope.js';
import { PendingPlay } from './table/PendingPlay.js';
import type { UnoEvent } from './UnoEvent.js';

/** What each restored card was read from, so that it is written back with its keys in the same order. */
const SOURCES = new WeakMap<PendingPlay, PendingSnapshot>();

export function boardSnapshot(board: Board): BoardSnapshot {
  const { order, scores, drawPile, discardPile } = board;
  const reshuffledWilds = hiddenPiles(board)
    .flatMap(({ cards }) => cards)
    .flatMap((card, place) => (card === board.rules.cards.named(card.name) ? [] : place));
  return {
    turn: order.turn,
    activeSeat: order.activeSeat,
    direction: order.direction,
    firstDealer: scores.firstDealer,
    firstSeat: scores.firstSeat,
    idlePasses: board.idlePasses,
    ...(board.shortTurns > 0 && { shortTurns: board.shortTurns }),
    players: board.players.map(({ hand, drewOn }) => ({ hand: hand.names(), drewOn })),
    drawPile: drawPile.names().reverse(),
    discardPile: discardPile.names().reverse(),
    ...(reshuffledWilds.length > 0 && { reshuffledWilds }),
    pending: board.hasPending() ? pendingSnapshot(board.pending) : null,
    rounds: scores.rounds,
    random: drawPile['scope'].random.state(),
  };
}

/** A new match, whose board is as the snapshot says. Tells no observer: going back to a position is no move. */
export function restoreMatch(snapshot: BoardSnapshot, rules: Rules, events: Subject<UnoEvent>): MatchScope {
  const { players, firstDealer } = snapshot;
  const scope = new MatchScope(players.length, firstDealer, rules, new Random(snapshot.random), events);
  const board = Board.getInstance(scope);
  board.order['turnNumber'] = snapshot.turn;
  board.order['cursor'] = snapshot.activeSeat;
  board.order['step'] = snapshot.direction;
  board.scores.firstSeat = snapshot.firstSeat;
  board.scores['records'] = snapshot.rounds;
  for (const player of board.players) {
    const { hand, drewOn } = itemAt(players, player.seat);
    player.receive(rules.cards.allNamed(hand), drewOn);
  }
  board.drawPile.replaceWith(rules.cards.allNamed(snapshot.drawPile).reverse());
  board.discardPile.replaceWith(rules.cards.allNamed(snapshot.discardPile).reverse());
  restoreWilds(board, snapshot.reshuffledWilds ?? []);
  if (snapshot.pending) board.holdAside(restorePending(snapshot.pending, rules));
  board.idlePasses = snapshot.idlePasses;
  board.shortTurns = snapshot.shortTurns ?? 0;
  return scope;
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

function pendingSnapshot(play: PendingPlay): PendingSnapshot {
  const { card, choices, cardsLeft, extraDraws, catchersLeft } = play;
  return { ...SOURCES.get(play), card: card.name, ...choices, cardsLeft, extraDraws, catchersLeft };
}

function restorePending(snapshot: PendingSnapshot, rules: Rules): PendingPlay {
  const { colour, target, cardsLeft, extraDraws, catchersLeft } = snapshot;
  const card = rules.cards.named(snapshot.card);
  const play = new PendingPlay(card, { colour, target }, cardsLeft, extraDraws, catchersLeft);
  SOURCES.set(play, snapshot);
  return play;
}
