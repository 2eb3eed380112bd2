import type { CardName } from '../../../model/hearthstone/names.js';
import type { Misreading } from '../../../view/core/prompt/Misreading.js';

/** What a move is made with: the move without its target. */
export type Source = Readonly<
  { kind: 'play-card'; card: CardName } | { kind: 'use-power' } | { kind: 'attack'; attacker: number }
>;

export function isSource(reading: Source | Misreading): reading is Source {
  return reading.kind === 'play-card' || reading.kind === 'use-power' || reading.kind === 'attack';
}
