import type { CardName } from './cards/faces.js';

/** Why a move is illegal. The view turns it into a sentence. */
export type Refusal = Readonly<
  | { kind: 'no-match'; card: CardName; top: CardName }
  | { kind: 'only-drawn-card'; card: CardName }
  | { kind: 'call-not-due' }
  | { kind: 'must-play' }
>;
