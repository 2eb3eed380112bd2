import type { Decision, GameStrategy, Situation } from '../../core/GameStrategy.js';
import { itemAt, lowest } from '../../core/lists.js';
import { COLOURS } from '../cards/Colour.js';
import type { UnoSeatView } from '../UnoSeatView.js';
import type { UnoTypes } from '../UnoTypes.js';
import { type Candidate, countOfColour } from './Candidate.js';

/** The next player is a threat with so many cards, or fewer. */
const THREATENING_HAND = 2;

/** A bluffer who is always caught would end up holding the whole box: with so many cards, it gives bluffing up. */
const CHASTENED_HAND = 30;

/**
 * What all the computers do alike: they call UNO, catch whoever does not, and draw only when they must.
 *
 * @pattern Strategy Strategy
 * Leaves to each strategy the choice that sets it apart: which card to play.
 */
export abstract class UnoStrategy implements GameStrategy<UnoTypes> {
  public decide(situation: Situation<UnoTypes>): Decision<UnoTypes> {
    const { moves } = situation;
    const candidates = this.candidatesIn(situation);
    if (candidates.length > 0) return this.choose(candidates, situation);

    // The legal moves come with the cards first, then the usual answer.
    const move = moves.find(({ kind }) => kind !== 'play') ?? itemAt(moves, 0);
    if (move.kind === 'name-colour') return this.nameColour(situation);
    if (move.kind === 'catch') return { move, reason: { kind: 'forgotten-call' } };
    const challenge = moves.find(({ kind }) => kind === 'challenge');
    if (challenge && this.suspectsBluff(situation)) return { move: challenge, reason: { kind: 'suspicion' } };
    return { move, reason: { kind: 'last-resort' } };
  }

  /** There is at least one candidate. */
  protected abstract choose(
    candidates: readonly Candidate[],
    situation: Situation<UnoTypes>,
  ): Decision<UnoTypes>;

  protected mayBluff(_view: UnoSeatView): boolean {
    return false;
  }

  protected suspectsBluff(_situation: Situation<UnoTypes>): boolean {
    return false;
  }

  protected nameColour({ view, random }: Situation<UnoTypes>): Decision<UnoTypes> {
    const colour = random.pick(lowest(COLOURS, (each) => -countOfColour(each, view.hand)));
    return { move: { kind: 'name-colour', colour }, reason: { kind: 'best-colour' } };
  }

  protected isThreatened(view: UnoSeatView): boolean {
    return view.nextPlayer.handSize <= THREATENING_HAND;
  }

  private candidatesIn({ view, moves }: Situation<UnoTypes>): Candidate[] {
    const plays = moves.filter((move) => move.kind === 'play');
    const isCallDue = plays.some(({ callsUno }) => callsUno);
    const candidates = plays
      .filter(({ callsUno }) => callsUno === isCallDue)
      .map((move) => ({ move, card: view.card(move.card) }));
    const honest = candidates.filter(({ card }) => !view.isBluff(card));
    const isBluffForced = honest.length === 0 && plays.length === moves.length;
    return isBluffForced || (this.mayBluff(view) && view.hand.length < CHASTENED_HAND) ? candidates : honest;
  }
}
