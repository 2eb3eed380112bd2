import type { Pokemon } from '../../../../src/model/pookemon/cards/Pokemon.js';
import { Board } from '../../../../src/model/pookemon/table/Board.js';
import type { BoardEvent } from '../../../../src/model/pookemon/table/BoardEvent.js';
import { Field } from '../../../../src/model/pookemon/table/Field.js';
import { Player } from '../../../../src/model/pookemon/table/Player.js';
import { cards } from '../cards/card.js';

export type Cards = Partial<Record<'hand' | 'deck' | 'discard', Pokemon[]> & { field: (Pokemon | null)[] }>;

/** Gives a player these cards, each where the test wants it. */
export function seated<Who extends Player>(
  player: Who,
  { field = [], hand = [], deck = [], discard = [] }: Cards,
) {
  field.forEach((pokemon, slot) => {
    if (pokemon !== null) player.field.place(pokemon, slot);
  });
  for (const pokemon of hand) player.hand.add(pokemon);
  for (const pokemon of deck) player.deck.add(pokemon);
  for (const pokemon of discard) player.discard.add(pokemon);
  return player;
}

/** A board on which seat 0 is the active player, and the events that it announces. */
export function boardOf(mine: Cards, theirs: Cards = {}) {
  const board = new Board([seated(new Player(0, []), mine), seated(new Player(1, []), theirs)], 0);
  const events: BoardEvent[] = [];
  board.attach({ update: (event) => events.push(event) });
  return { board, events };
}

export const fullField = (prefix: string) => cards(prefix, Field.SLOTS);
