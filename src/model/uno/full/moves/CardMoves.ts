import type { Seat } from '../../../core/Seat.js';
import type { Card } from '../../cards/Card.js';
import { type Colour, COLOURS } from '../../cards/Colour.js';
import type { Phases } from '../../phases/Phases.js';
import type { RoundPhase } from '../../phases/RoundPhase.js';
import type { FullBoard } from '../board/FullBoard.js';
import type { PlayMove } from '../Move.js';
import type { Phase } from '../Phase.js';
import type { UnoRefusal } from '../UnoRefusal.js';
import { SwapHandsEffect } from '../variants/SwapHandsEffect.js';
import { PhaseMoves } from './PhaseMoves.js';

/** The moves of a phase in which a card may be played: each card, in each way. */
export abstract class CardMoves<P extends RoundPhase> extends PhaseMoves<P> {
  public constructor(
    name: Phase,
    phase: P,
    board: FullBoard,
    protected readonly phases: Phases,
  ) {
    super(name, phase, board);
  }

  /** Why the actor may not play this card of their hand now, or `null` if they may. */
  protected abstract refusalOfCard(card: Card): UnoRefusal | null;

  protected plays(): PlayMove[] {
    const { hand } = this.phase.actor;
    const calls = hand.isCallDue() ? [true, false] : [false];
    const plays: PlayMove[] = [];
    for (const card of hand.cards) {
      if (this.refusalOfCard(card) !== null || plays.some((play) => play.card === card.name)) continue;
      for (const colour of this.coloursFor(card))
        for (const target of this.targetsFor(card))
          for (const callsUno of calls)
            plays.push({ kind: 'play', card: card.name, colour, target, callsUno });
    }
    return plays;
  }

  protected refusalToLay(move: PlayMove): UnoRefusal | null {
    const { hand } = this.phase.actor;
    const card = hand.find(move.card);
    if (card === undefined) return { kind: 'not-in-hand', card: move.card };
    if (move.callsUno && !hand.isCallDue()) return { kind: 'call-not-due' };
    const refusal = this.refusalOfCard(card);
    // A card that matches is only ever refused for being a bluff.
    if (refusal?.kind === 'no-match' && card.matches(this.board.top)) return { kind: 'no-bluffing' };
    if (refusal !== null) return refusal;
    if (!this.coloursFor(card).includes(move.colour)) return { kind: 'wrong-colour-choice' };
    return this.targetsFor(card).includes(move.target) ? null : { kind: 'wrong-target' };
  }

  /** For the active player. A card is laid in the same way in every phase. */
  protected lay({ card, colour, target, callsUno }: PlayMove): RoundPhase {
    this.board.target = target;
    return this.phases.turn.play(card, colour, callsUno);
  }

  private coloursFor(card: Card): readonly (Colour | null)[] {
    return card.isWild() ? COLOURS : [null];
  }

  private targetsFor(card: Card): readonly (Seat | null)[] {
    const { actor } = this.phase;
    if (!(card.effect instanceof SwapHandsEffect) || actor.hand.size === 1) return [null];
    return this.board.players.filter((other) => other !== actor).map(({ seat }) => seat);
  }
}
