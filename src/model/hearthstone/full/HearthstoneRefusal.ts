import type { MinionName } from '../names.js';
import type { Refusal } from '../Refusal.js';

/** The assignment's refusals, and the two that the real game's rules add. */
export type HearthstoneRefusal =
  Refusal | Readonly<{ kind: 'field-full'; limit: number } | { kind: 'no-attack'; minion: MinionName }>;
