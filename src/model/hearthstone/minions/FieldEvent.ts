import type { Minion } from './Minion.js';

/** What a field tells its observers. `minions` are those that it holds after the change. */
export type FieldEvent = Readonly<{ kind: 'minion-arrived' | 'minions-left'; minions: readonly Minion[] }>;
