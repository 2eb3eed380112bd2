import { AsManyQuestion } from '../../powers/others/AsManyQuestion.js';
import type { Question } from '../../powers/Question.js';
import type { ZoneName } from '../../powers/Zone.js';
import type { CardFace } from '../CardFace.js';

/** A `Question` as plain data. */
export interface Selection {
  readonly zone: ZoneName;
  /** `as-many` is as many as in the selection before. */
  readonly amount: 'one' | 'one-or-none' | 'one-or-more' | 'as-many';
  /** Without it, any Pokémon of the zone will do. */
  readonly accepts?: (pokemon: CardFace, user: CardFace) => boolean;
}

/** A question that a power asks, as one audience sees it. */
export interface PowerChoice {
  readonly user: CardFace;
  readonly selection: Selection;
  /** The zone, in the order of its numbers. Empty if it is secret from this audience. */
  readonly cards: readonly (CardFace | null)[];
}

export function amountOf(question: Question): Selection['amount'] {
  if (question instanceof AsManyQuestion) return 'as-many';
  if (question.most(0) > 1) return 'one-or-more';
  return question.least(0) === 0 ? 'one-or-none' : 'one';
}
