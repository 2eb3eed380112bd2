// What users import as `pookemon/pookemon`.
export { Affinity, type Matchup } from '../../model/pookemon/Affinity.js';
export type { AttackMove, Move, PlaceMove } from '../../model/pookemon/Move.js';
export { Phase } from '../../model/pookemon/Phase.js';
export type { PookemonEvent } from '../../model/pookemon/PookemonEvent.js';
export type { PookemonSeatView } from '../../model/pookemon/PookemonSeatView.js';
export type { PookemonTypes } from '../../model/pookemon/PookemonTypes.js';
export type { PickMove, UsePowerMove } from '../../model/pookemon/powers/PowerMove.js';
export type { ReadonlyPokemon } from '../../model/pookemon/ReadonlyPokemon.js';
export type { Side } from '../../model/pookemon/Side.js';
