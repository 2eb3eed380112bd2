import { Board } from '../../model/uno/table/Board.js';
import { BoardViewpoint } from '../../model/uno/table/BoardViewpoint.js';
import { BoardText } from '../../view/uno/BoardText.js';
import { HUMAN_SEAT } from '../../view/uno/words.js';

/** For the defence: among the objects of the running program, its board once it is dealt, in its own words. */
export function paintObjects(objects: readonly object[]): string[] {
  const board = objects.find((object) => object instanceof Board);
  if (board === undefined || board.discardPile.size === 0) return [];
  return new BoardText().lines(new BoardViewpoint(board, HUMAN_SEAT)).slice(1);
}
