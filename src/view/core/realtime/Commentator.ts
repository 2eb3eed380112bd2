import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';

/** Puts a strategy's decisions into words, for `--explain`. A real-time game has no prompt, and so no `Prompter`. */
export interface Commentator<G extends GameTypes> {
  /** A move about to be played, in a few words. */
  describe(move: G['move']): string;

  explainReason(reason: G['reason']): string;
}

export const COMMENTATOR: ServiceIdentifier<Commentator<GameTypes>> = Symbol.for('Commentator');
