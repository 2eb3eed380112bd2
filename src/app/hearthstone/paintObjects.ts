import { Board } from '../../model/hearthstone/players/Board.js';
import { Viewpoint } from '../../model/hearthstone/players/Viewpoint.js';
import { BoardText } from '../../view/hearthstone/BoardText.js';

/** For the defence: among the objects of the running program, its board, in its own words. */
export function paintObjects(objects: readonly object[]): string[] {
  const board = objects.find((object) => object instanceof Board);
  return board ? new BoardText().lines(new Viewpoint(board)).join('\n').trim().split('\n') : [];
}
