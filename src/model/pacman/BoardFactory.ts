import { inject, injectable } from 'inversify';
import type { Subject } from '../../patterns/observer/Subject.js';
import type { Machinery } from '../core/Machinery.js';
import { Board } from './Board.js';
import type { BoardEvent } from './BoardEvent.js';
import { GhostFactory } from './ghosts/GhostFactory.js';
import type { GhostType } from './ghosts/GhostType.js';
import { Layout } from './maze/Layout.js';
import { CLASSIC_MAZE } from './maze/mazes.js';
import type { Conditions } from './PacManSettings.js';

export type BoardOrder = Readonly<{
  maze: readonly string[];
  ghosts: readonly GhostType[];
  conditions: Conditions;
  events: Subject<BoardEvent>;
  machinery: Machinery;
}>;

/** Makes boards, with their ghosts. */
@injectable()
export class BoardFactory {
  /** A layout never changes, so the games in one maze share it, with all the distances that it has worked out. */
  private layout: Layout = new Layout(CLASSIC_MAZE);

  public constructor(@inject(GhostFactory) private readonly ghosts: GhostFactory) {}

  public create({ maze, ghosts: types, conditions, events, machinery }: BoardOrder): Board {
    if (!this.layout.hasRows(maze)) this.layout = new Layout(maze);
    return new Board(this.layout, conditions, events, (board) =>
      this.ghosts.create({ types, board, machinery }),
    );
  }
}
