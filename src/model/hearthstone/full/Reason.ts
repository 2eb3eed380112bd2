/** Why a strategy chose a move. The view turns it into a sentence. */
export type Reason = Readonly<
  | { kind: 'chance' }
  | { kind: 'lethal'; moves: number }
  | { kind: 'best-use-of-mana' }
  | { kind: 'best-trade' }
  | { kind: 'pressure' }
  | { kind: 'nothing-to-gain' }
>;
