import type { Seat } from '../../core/Seat.js';
import type { Card } from '../cards/Card.js';
import { type Colour, COLOURS } from '../cards/Colour.js';
import { EffectKind } from '../effects/EffectKind.js';
import type { PlayMove } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import type { Board } from '../table/Board.js';
import { PendingPlay } from '../table/PendingPlay.js';
import type { Player } from '../table/Player.js';
import type { Manner } from '../UnoEvent.js';
import { RoundPhase } from './RoundPhase.js';

/** A phase in which a card may be played. Each says which cards; how one is played is the same for all. */
export abstract class CardPhase extends RoundPhase {
  protected readonly manner: Manner = 'in-turn';

  /** Why the actor may not play this card of their hand now, or `null` if they may. */
  protected abstract refusalOfCard(card: Card, board: Board): Refusal | null;

  /** Makes way for a card that is sure to be played, and gives the draws that it takes over. */
  protected makeWay(_player: Player, _board: Board): number {
    return 0;
  }

  /** Every way to play every card that is allowed. */
  protected plays(board: Board): PlayMove[] {
    const player = this.actor(board);
    const calls = player.hand.size === 2 ? [true, false] : [false];
    const plays: PlayMove[] = [];
    for (const card of player.hand.distinctCards()) {
      if (this.refusalOfCard(card, board) !== null) continue;
      for (const colour of this.coloursFor(card))
        for (const target of this.targetsFor(card, player, board))
          for (const callsUno of calls)
            plays.push({ kind: 'play', card: card.name, colour, target, callsUno });
    }
    return plays;
  }

  protected refusalToLay(move: PlayMove, board: Board): Refusal | null {
    const player = this.actor(board);
    const card = player.hand.find(move.card);
    if (card === undefined) return { kind: 'not-in-hand', card: move.card };
    if (move.callsUno && player.hand.size !== 2) return { kind: 'call-not-due' };
    const refusal = this.refusalOfCard(card, board);
    if (refusal !== null) return refusal;
    if (!this.coloursFor(card).includes(move.colour)) return { kind: 'wrong-colour-choice' };
    return this.targetsFor(card, player, board).includes(move.target) ? null : { kind: 'wrong-target' };
  }

  /** Takes the card from the hand, and holds it aside. The chance to catch a forgotten call always comes next. */
  protected lay(move: PlayMove, board: Board): Phase.Catch {
    const { colour, target, callsUno } = move;
    const player = this.actor(board);
    const card = board.rules.cards.named(move.card);
    const extraDraws = this.makeWay(player, board);
    player.hand.remove(card.name);
    const cardsLeft = player.hand.size;
    const catchersLeft = cardsLeft === 1 && !callsUno ? board.players.length - 1 : 0;
    board.holdAside(new PendingPlay(card, { colour, target }, cardsLeft, extraDraws, catchersLeft));
    const shown = board.pending.shown.name;
    board.events.notify({
      kind: 'card-played',
      seat: player.seat,
      card: shown,
      manner: this.manner,
      callsUno,
    });
    return Phase.Catch;
  }

  /** The pending card goes to the pile without its effect, and play continues from whoever covers it. */
  protected cover(player: Player, board: Board): PendingPlay {
    const covered = board.takePending();
    board.discardPile.add(covered.shown);
    board.order.giveTurnTo(player.seat);
    return covered;
  }

  private coloursFor(card: Card): readonly (Colour | null)[] {
    return card.isWild() ? COLOURS : [null];
  }

  private targetsFor(card: Card, player: Player, board: Board): readonly (Seat | null)[] {
    if (card.effect.count(EffectKind.SwapHands) === 0 || player.hand.size === 1) return [null];
    return board.players.filter((other) => other !== player).map(({ seat }) => seat);
  }
}
