import type { Shortfall } from './archive/Shortfall.js';
import type { Check } from './RenduError.js';

export type RenduStep = Check | 'archive';

/** Whoever shows how a rendu is getting on. */
export interface RenduObserver {
  started(step: RenduStep): void;

  /** The server has commits that the student's branch lacks. */
  behind(commits: number): void;

  /** No branch here has these earlier weeks. The rendu goes on without them. */
  missing(weeks: readonly number[]): void;

  fellShort(shortfall: Shortfall): void;
}
