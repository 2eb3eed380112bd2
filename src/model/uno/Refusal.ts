import type { CardName } from './cards/faces.js';

/** Why a move is illegal. The view turns it into a sentence. */
export type Refusal = Readonly<
  | { kind: 'no-move-expected' }
  | { kind: 'not-in-hand'; card: CardName }
  | { kind: 'no-match'; card: CardName; top: CardName }
  | { kind: 'no-bluffing' }
  | { kind: 'wrong-colour-choice' }
  | { kind: 'wrong-target' }
  | { kind: 'call-not-due' }
  | { kind: 'nobody-to-catch' }
  | { kind: 'nothing-to-challenge' }
  | { kind: 'must-name-colour' }
  | { kind: 'must-draw-first' }
  | { kind: 'must-play' }
  | { kind: 'nothing-to-draw' }
  | { kind: 'already-drawn' }
  | { kind: 'only-drawn-card'; card: CardName }
  | { kind: 'catch-or-pass' }
  | { kind: 'twin-or-pass'; card: CardName }
  | { kind: 'must-answer'; penalty: number }
>;
