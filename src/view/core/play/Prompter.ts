import type { ServiceIdentifier } from 'inversify';
import type { Decision } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { excerpt } from '../text/printable.js';

/** Puts a game's moves into words. */
export interface Prompter<G extends GameTypes> {
  /** What can be typed now, on one line. `partsGiven` counts the parts of the move that were already typed. */
  question(view: G['view'], moves: readonly G['move'][], partsGiven: number): string;

  /** A move about to be played, in a few words. It names nothing that the view's audience may not know. */
  describe(move: G['move'], view: G['view']): string;

  explainRefusal(refusal: G['refusal']): string;
  explainReason(reason: G['reason']): string;
}

export const PROMPTER: ServiceIdentifier<Prompter<GameTypes>> = Symbol.for('Prompter');

/** A student's strategy gives its reason as a sentence of its own, which is shown as text and nothing more. */
export function wordReason<G extends GameTypes>(
  reason: Decision<G>['reason'],
  prompter: Pick<Prompter<G>, 'explainReason'>,
): string {
  return typeof reason === 'string' ? excerpt(reason, 200) : prompter.explainReason(reason);
}
