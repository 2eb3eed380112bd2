// What users import as `pookemon/hearthstone`.
export type { ReadonlyCard } from '../../model/hearthstone/cards/Card.js';
export type { HearthstoneEvent } from '../../model/hearthstone/HearthstoneEvent.js';
export type { HearthstoneSeatView } from '../../model/hearthstone/HearthstoneSeatView.js';
export type { HearthstoneTypes } from '../../model/hearthstone/HearthstoneTypes.js';
export type { ReadonlyMinion } from '../../model/hearthstone/minions/ReadonlyMinion.js';
export type { AttackMove, Move, PlayCardMove } from '../../model/hearthstone/Move.js';
export type { CardName, HeroName, MinionName } from '../../model/hearthstone/names.js';
export { Readiness } from '../../model/hearthstone/Readiness.js';
export type { Rules } from '../../model/hearthstone/Rules.js';
export type { Side } from '../../model/hearthstone/Side.js';
export { Status } from '../../model/hearthstone/Status.js';
export { type Aim, HERO_SLOT, type Target } from '../../model/hearthstone/Target.js';
export type { Effect } from '../../model/hearthstone/traits/Traits.js';
