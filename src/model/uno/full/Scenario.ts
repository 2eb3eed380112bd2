import type { CardName } from '../cards/faces.js';
import { DealPhase } from '../phases/DealPhase.js';
import { boxName } from './box.js';
import type { PendingSnapshot, PlayerSnapshot, Snapshot } from './Snapshot.js';

/** `null` is any card, which the dealer draws. */
export type CardDraft = CardName | null;

export type PlayerDraft = Readonly<{ hand?: readonly CardDraft[]; drewOn?: PlayerSnapshot['drewOn'] }>;

export type PendingDraft = Partial<PendingSnapshot> & Readonly<{ card: CardName }>;

/** A snapshot with holes. The cards that it does not place go under the draw pile, shuffled. */
export type Scenario = Partial<Omit<Snapshot, 'players' | 'pending' | 'reshuffledWilds'>> &
  Readonly<{ players: readonly PlayerDraft[]; pending?: PendingDraft | null }>;

export function unknownCards(count: number): CardDraft[] {
  return new Array<CardDraft>(count).fill(null);
}

export function handOf({ hand }: PlayerDraft): readonly CardDraft[] {
  return hand ?? unknownCards(DealPhase.HAND_SIZE);
}

/** The cards that a position names, as they are named in the box. */
export function placedCards({ players, drawPile = [], discardPile = [], pending }: Scenario): CardName[] {
  const cards = [...players.flatMap(handOf), ...drawPile, ...discardPile, pending?.card ?? null];
  return cards.filter((card) => card !== null).map(boxName);
}
