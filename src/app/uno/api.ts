// What users import as `pookemon/uno`.
export type { Card } from '../../model/uno/cards/Card.js';
export { CardSymbol } from '../../model/uno/cards/CardSymbol.js';
export { Colour } from '../../model/uno/cards/Colour.js';
export type { CardName } from '../../model/uno/cards/faces.js';
export type { Move, PlayMove } from '../../model/uno/Move.js';
export { Phase } from '../../model/uno/Phase.js';
export type { Side } from '../../model/uno/Side.js';
export type { UnoEvent } from '../../model/uno/UnoEvent.js';
export type { UnoSeatView } from '../../model/uno/UnoSeatView.js';
export type { UnoTypes } from '../../model/uno/UnoTypes.js';
