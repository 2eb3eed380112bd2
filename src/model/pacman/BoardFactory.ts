import { inject, injectable } from 'inversify';
import type { Factory } from '../../patterns/factory/Factory.js';
import { EventPublisher } from '../../patterns/observer/EventPublisher.js';
import type { Subject } from '../../patterns/observer/Subject.js';
import type { Machinery } from '../core/Machinery.js';
import { PlainMachinery } from '../core/PlainMachinery.js';
import type { Random } from '../core/Random.js';
import { Board } from './Board.js';
import type { BoardEvent } from './BoardEvent.js';
import { BoardState } from './BoardState.js';
import { GhostFactory } from './ghosts/GhostFactory.js';
import { GhostPenState } from './ghosts/GhostPenState.js';
import type { GhostType } from './ghosts/GhostType.js';
import { Layout } from './maze/Layout.js';
import { CLASSIC_MAZE } from './maze/mazes.js';
import type { Conditions, PacmanSettings } from './PacmanSettings.js';
import type { Scenario, Snapshot } from './Snapshot.js';

export type BoardOrder = Readonly<{
  maze: readonly string[];
  ghosts: readonly GhostType[];
  conditions: Conditions;
  events: Subject<BoardEvent>;
  machinery: Machinery;
}>;

/** Makes boards, and the positions that they start from. */
@injectable()
export class BoardFactory implements Factory<BoardOrder, Board> {
  /** A layout never changes, so the games in one maze share it, with all the distances that it has worked out. */
  private layout: Layout = new Layout(CLASSIC_MAZE);

  public constructor(@inject(GhostFactory) private readonly ghosts: GhostFactory) {}

  public create({ maze, ghosts: types, conditions, events, machinery }: BoardOrder): Board {
    if (!this.layout.hasRows(maze)) this.layout = new Layout(maze);
    return new Board(this.layout, conditions, events, (board) =>
      this.ghosts.create({ types, board, machinery }),
    );
  }

  /** A scenario's places only make sense in its own maze, which is the classic one unless it says otherwise. */
  public opening(settings: PacmanSettings, random: Random, scenario?: Scenario): Snapshot {
    const wished = scenario ?? { maze: settings.maze ?? CLASSIC_MAZE };
    const board = this.create({
      maze: wished.maze ?? CLASSIC_MAZE,
      ghosts: wished.ghosts?.map(({ type }) => type) ?? settings.ghosts,
      conditions: { ...settings, isCornering: false },
      events: new EventPublisher(),
      machinery: new PlainMachinery(),
    });
    const { startLevel: level, lives } = settings;
    const usual = {
      state: BoardState.Initial,
      ticks: 0,
      ...board.snapshot(),
      level,
      lives,
      random: random.state(),
    };
    return {
      ...usual,
      ...wished,
      pacMan: { ...usual.pacMan, ...wished.pacMan },
      house: { ...usual.house, ...wished.house },
      fright: { ...usual.fright, ...wished.fright },
      ghosts: usual.ghosts.map((ghost) => {
        const draft = wished.ghosts?.find(({ type }) => type === ghost.type);
        // A ghost that is given a place is taken to be in the corridors.
        const penState = draft?.x === undefined ? ghost.penState : GhostPenState.Out;
        return { ...ghost, penState, intention: draft?.direction ?? ghost.intention, ...draft };
      }),
    };
  }
}
