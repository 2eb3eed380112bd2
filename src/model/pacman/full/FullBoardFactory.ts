import { injectable } from 'inversify';
import { Random } from '../../core/Random.js';
import type { GhostType } from '../chase/GhostType.js';
import { FullBoard } from './FullBoard.js';
import { Layout } from './maze/Layout.js';
import type { Conditions } from './PacManSettings.js';
import type { Snapshot } from './Snapshot.js';

@injectable()
export class FullBoardFactory {
  /** A layout never changes, so the games in one maze share it, with all the distances that it has worked out. */
  private layout: Layout | null = null;

  /** As a game begins. */
  public create(
    maze: readonly string[],
    ghosts: readonly GhostType[],
    conditions: Conditions,
    random: Random,
  ): FullBoard {
    if (!this.layout?.hasRows(maze)) this.layout = new Layout(maze);
    return new FullBoard(this.layout, ghosts, conditions, random);
  }

  public restore(snapshot: Snapshot, conditions: Conditions): FullBoard {
    const ghosts = snapshot.ghosts.map(({ type }) => type);
    const board = this.create(snapshot.maze, ghosts, conditions, new Random(snapshot.random));
    board.restore(snapshot);
    return board;
  }

  /** For the games that a strategy imagines, of which nothing is to be told. */
  public quiet(): FullBoardFactory {
    const plain = new FullBoardFactory();
    plain.layout = this.layout;
    return plain;
  }
}
