import type { Seat } from '../../core/Seat.js';
import type { CardName, HeroName, MinionName } from '../names.js';

/** The hero or the minion that something was aimed at, and whose it is. */
export type Victim = Readonly<{ seat: Seat; name: MinionName | 'hero' }>;

/** What one side of a fight took, and the health that this left it. */
export type Wound = Readonly<{ damage: number; healthLeft: number }>;

/** What the board tells its observers. None of it is secret: a draw gives a count, and no name. */
export type BoardEvent = Readonly<
  | { kind: 'hero-chosen'; seat: Seat; hero: HeroName; isFirst: boolean }
  | { kind: 'turn-started'; seat: Seat; turn: number }
  | { kind: 'cards-drawn'; seat: Seat; count: number }
  | { kind: 'card-played'; seat: Seat; card: CardName; target: Victim | null }
  | { kind: 'power-used'; seat: Seat; hero: HeroName; target: Victim | null }
  | { kind: 'attacked'; seat: Seat; attacker: MinionName; target: Victim; blow: Wound; strikeBack: Wound }
  | { kind: 'healed'; seat: Seat; amount: number }
  | { kind: 'minions-died'; seat: Seat; minions: readonly MinionName[]; inFight: boolean }
  | { kind: 'turn-ended'; seat: Seat }
  | { kind: 'game-ended'; seat: Seat; winner: Seat | null }
>;
