/** The four strategies of the assignment. */
export type Tactic = 'same-symbol' | 'same-colour' | 'effects' | 'any-card';

/** Why the adaptive computer uses one of them now. */
export type Cause = 'threat' | 'better-colour' | 'calm';

/** Why a strategy chose a move. Everyone may be shown it, so it never speaks of a card that stays in the hand. */
export type Reason = Readonly<
  | { kind: 'chance' }
  | { kind: 'last-resort' }
  | { kind: 'forgotten-call' }
  | { kind: 'suspicion' }
  | { kind: 'best-colour' }
  | { kind: 'tactic'; tactic: Tactic }
  | { kind: 'adapted'; tactic: Tactic; cause: Cause }
  | { kind: 'play-again' }
  | { kind: 'hinder' }
  | { kind: 'lacking-colour' }
  | { kind: 'best-prospects' }
>;
