// What users import as `pookemon/hearthstone`.
export type { ReadonlyCard } from '../../model/hearthstone/cards/Card.js';
export type { HearthstoneEvent } from '../../model/hearthstone/full/HearthstoneEvent.js';
export type { HearthstoneSeatView } from '../../model/hearthstone/full/HearthstoneSeatView.js';
export type { HearthstoneTypes } from '../../model/hearthstone/full/HearthstoneTypes.js';
export type { ReadonlyMinion } from '../../model/hearthstone/minions/ReadonlyMinion.js';
export type { AttackMove, Move, PlayCardMove } from '../../model/hearthstone/full/Move.js';
export type { CardName, HeroName, MinionName } from '../../model/hearthstone/names.js';
export { Readiness } from '../../model/hearthstone/minions/Readiness.js';
export type { Rules } from '../../model/hearthstone/full/Rules.js';
export type { Side } from '../../model/hearthstone/full/Side.js';
export { Status } from '../../model/hearthstone/players/Status.js';
export { type Aim, HERO_SLOT, type Target } from '../../model/hearthstone/Target.js';
export type { Effect } from '../../model/hearthstone/traits/Traits.js';
