// What users import as `pookemon/uno`.
export { CardSymbol } from '../../model/uno/cards/CardSymbol.js';
export { Colour } from '../../model/uno/cards/Colour.js';
export type { CardName, Face } from '../../model/uno/cards/faces.js';
export type { ReadonlyCard } from '../../model/uno/cards/ReadonlyCard.js';
export type { Move, PlayMove } from '../../model/uno/full/Move.js';
export { Phase } from '../../model/uno/full/Phase.js';
export type { Direction, ReadonlyTurnOrder } from '../../model/uno/ReadonlyTurnOrder.js';
export type { RuleOptions } from '../../model/uno/full/variants/VariantRules.js';
export type { RoundRecord } from '../../model/uno/table/ScoreSheet.js';
export type { Side } from '../../model/uno/full/Side.js';
export type { UnoEvent } from '../../model/uno/full/UnoEvent.js';
export type { UnoSeatView } from '../../model/uno/full/UnoSeatView.js';
export type { UnoTypes } from '../../model/uno/full/UnoTypes.js';
