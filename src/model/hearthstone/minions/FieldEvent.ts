import type { Minion } from './Minion.js';

/** What a field tells its own observers. `minions` are those that it holds after the change. */
export type FieldEvent = Readonly<{
  kind: 'minion-arrived' | 'minion-blessed' | 'minions-left';
  minions: readonly Minion[];
}>;
