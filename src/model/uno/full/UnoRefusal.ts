import type { CardName } from '../cards/faces.js';
import type { Refusal } from '../Refusal.js';

/** The assignment's refusals, and those that moves as data and the variants add. */
export type UnoRefusal =
  | Refusal
  | Readonly<
      | { kind: 'no-move-expected' }
      | { kind: 'not-in-hand'; card: CardName }
      | { kind: 'no-bluffing' }
      | { kind: 'wrong-colour-choice' }
      | { kind: 'wrong-target' }
      | { kind: 'nobody-to-catch' }
      | { kind: 'nothing-to-challenge' }
      | { kind: 'must-name-colour' }
      | { kind: 'must-draw-first' }
      | { kind: 'nothing-to-draw' }
      | { kind: 'already-drawn' }
      | { kind: 'catch-or-pass' }
      | { kind: 'twin-or-pass'; card: CardName }
      | { kind: 'must-answer'; penalty: number }
    >;
