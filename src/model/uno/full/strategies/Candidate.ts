import type { Situation } from '../../../core/GameStrategy.js';
import type { ReadonlyCard } from '../../cards/ReadonlyCard.js';
import type { PlayMove } from '../Move.js';
import type { UnoTypes } from '../UnoTypes.js';

/** A legal way to play, with the card that it plays. A wild card gives four, one for each colour. */
export type Candidate = Readonly<{ move: PlayMove; card: ReadonlyCard }>;

/** Draws one of the cards at random, and keeps its candidates: a wild card is no likelier for having four. */
export function ofRandomCard(
  candidates: readonly Candidate[],
  { view, random }: Situation<UnoTypes>,
): Candidate[] {
  const { name } = random.pick(
    view.hand.filter((held) => candidates.some(({ card }) => card.name === held.name)),
  );
  return candidates.filter(({ card }) => card.name === name);
}
