import type { CardName, MinionName } from './names.js';

/** Why a move is illegal. The view turns it into a sentence. */
export type Refusal = Readonly<
  | { kind: 'no-move-expected' }
  | { kind: 'must-choose-hero' }
  | { kind: 'hero-already-chosen' }
  | { kind: 'not-in-hand'; card: CardName }
  | { kind: 'not-enough-mana'; cost: number; mana: number }
  | { kind: 'power-already-used' }
  | { kind: 'no-minion-to-target' }
  | { kind: 'target-needed' }
  | { kind: 'no-target-needed' }
  | { kind: 'minions-only' }
  | { kind: 'enemies-only' }
  | { kind: 'no-such-minion' }
  | { kind: 'field-empty' }
  | { kind: 'just-arrived'; minion: MinionName }
  | { kind: 'already-attacked'; minion: MinionName }
  | { kind: 'taunt-first' }
>;
