import type { ServiceIdentifier } from 'inversify';

/** The keywords of POOkemon's moves, in every language and without accents. */
export interface PookemonWords {
  readonly endTurn: readonly string[];
  readonly power: readonly string[];
  readonly everyone: readonly string[];

  /** Ends a power's picks. */
  readonly noMore: readonly string[];
}

export const POOKEMON_WORDS: ServiceIdentifier<PookemonWords> = Symbol.for('PookemonWords');
