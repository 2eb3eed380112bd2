import type { Reason } from '../../Reason.js';
import type { Survey, Proposal } from './Survey.js';

/** One concern of the expert. */
export interface Tactic {
  readonly reason: Reason;

  /** What it would plant now, even if that means saving up first. */
  propose(survey: Survey): Proposal | undefined;
}
