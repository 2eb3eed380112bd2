import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Cast } from './Cast.js';

/** `full` is meant for a window of 40 rows, and `compact` for one of 24, both with the news and the prompt. */
export type BoardForm = 'full' | 'compact';

/** Draws a game's board, in lines of at most 80 columns. */
export interface BoardPainter<G extends GameTypes> {
  paint(view: G['view'], cast: Cast, form: BoardForm): string[];

  /** If several things each have a state: the name of that state, by what the board calls the thing. */
  states?(view: G['view'], cast: Cast): Map<string, string>;
}

export const BOARD_PAINTER: ServiceIdentifier<BoardPainter<GameTypes>> = Symbol.for('BoardPainter');
