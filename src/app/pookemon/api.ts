// What users import as `pookemon/pookemon`.
export type { Matchup } from '../../model/pookemon/cards/Element.js';
export { Affinity } from '../../model/pookemon/full/Affinity.js';
export type { CardFace as ReadonlyPokemon } from '../../model/pookemon/full/CardFace.js';
export type { AttackMove, Move, PickMove, PlaceMove, UsePowerMove } from '../../model/pookemon/full/Move.js';
export { Phase } from '../../model/pookemon/full/Phase.js';
export type { PookemonEvent } from '../../model/pookemon/full/PookemonEvent.js';
export type { PookemonSeatView } from '../../model/pookemon/full/PookemonSeatView.js';
export type { PookemonTypes } from '../../model/pookemon/full/PookemonTypes.js';
export type { Side } from '../../model/pookemon/full/Side.js';
