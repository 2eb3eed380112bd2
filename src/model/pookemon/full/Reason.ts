/** Why a strategy chose a move. The view turns it into a sentence. */
export type Reason = Readonly<
  | { kind: 'chance' }
  | { kind: 'hand-order' }
  | { kind: 'no-attack-left' }
  | { kind: 'weakest-target'; hasAdvantage: boolean; isTied: boolean }
  | { kind: 'best-matchup' }
  | { kind: 'decoy' }
  | { kind: 'best-plan'; threat: number; eliminates: boolean }
  | { kind: 'helpful-power' }
  | { kind: 'best-pick' }
>;
