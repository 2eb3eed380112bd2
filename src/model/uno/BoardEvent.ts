import type { Seat } from '../core/Seat.js';
import type { Colour } from './cards/Colour.js';
import type { CardName } from './cards/faces.js';

/** What the board tells its observers. `seat` is whom an event is about. A draw gives a count, and no card. */
export type BoardEvent = Readonly<
  | { kind: 'round-started'; seat: Seat; round: number; card: CardName }
  | { kind: 'colour-named'; seat: Seat; colour: Colour }
  | { kind: 'card-played'; seat: Seat; card: CardName; callsUno: boolean }
  | { kind: 'cards-drawn'; seat: Seat; count: number }
  | { kind: 'passed'; seat: Seat; hasDrawn: boolean }
  | { kind: 'turn-missed'; seat: Seat }
  | { kind: 'reversed'; seat: Seat }
  | { kind: 'caught'; seat: Seat; other: Seat }
  | { kind: 'challenged'; seat: Seat; wasBluff: boolean }
  | { kind: 'hand-shown'; seat: Seat; onlyFor: Seat; cards: readonly CardName[] }
  | { kind: 'card-taken-back'; seat: Seat; card: CardName }
  | { kind: 'reshuffled'; count: number }
  | { kind: 'round-won'; seat: Seat; round: number; points: number; score: number }
  | { kind: 'round-blocked'; round: number }
>;
