import type { Decision, GameStrategy, Situation } from '../../../core/GameStrategy.js';
import { itemAt } from '../../../core/lists.js';
import type { Tactician } from '../../strategies/Tactician.js';
import type { UnoTypes } from '../UnoTypes.js';
import type { Candidate } from './Candidate.js';
import { NamingTactician } from './NamingTactician.js';

/** What all the computers do alike: they call UNO, catch whoever does not, and draw only when they must. */
export abstract class UnoStrategy implements GameStrategy<UnoTypes> {
  /** By default, one that never bluffs. */
  protected readonly tactician: Tactician = new NamingTactician('any-card');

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

  protected suspectsBluff(_situation: Situation<UnoTypes>): boolean {
    return false;
  }

  protected nameColour({ view, random }: Situation<UnoTypes>): Decision<UnoTypes> {
    const colour = random.pick(this.tactician.bestColours(view));
    return { move: { kind: 'name-colour', colour }, reason: { kind: 'best-colour' } };
  }

  private candidatesIn({ view, moves }: Situation<UnoTypes>): Candidate[] {
    const plays = moves.filter((move) => move.kind === 'play');
    const isCallDue = plays.some(({ callsUno }) => callsUno);
    const candidates = plays
      .filter(({ callsUno }) => callsUno === isCallDue)
      .map((move) => ({ move, card: view.card(move.card) }));
    const dared = this.tactician.cardsToDare(
      candidates.map(({ card }) => card),
      view,
    );
    const isBluffForced = dared.length === 0 && plays.length === moves.length;
    return isBluffForced ? candidates : candidates.filter(({ card }) => dared.includes(card));
  }
}
