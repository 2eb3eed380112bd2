/** Why a gardener made a move. The view turns it into a sentence. */
export type Reason = Readonly<{
  kind: 'chance' | 'suits-the-level' | 'harvest' | 'economy' | 'emergency' | 'defence' | 'patience';
}>;
