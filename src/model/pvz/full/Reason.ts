/** Why a strategy made a move. `--explain` shows it. */
export type Reason = Readonly<{
  kind: 'chance' | 'suits-the-level' | 'harvest' | 'economy' | 'emergency' | 'defence' | 'patience';
}>;
