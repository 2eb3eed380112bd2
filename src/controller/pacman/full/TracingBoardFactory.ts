import { inject, injectable } from 'inversify';
import { BoardState } from '../../../model/pacman/board/BoardState.js';
import type { FullBoard } from '../../../model/pacman/full/FullBoard.js';
import { FullBoardFactory } from '../../../model/pacman/full/FullBoardFactory.js';
import type { Conditions } from '../../../model/pacman/full/PacManSettings.js';
import type { Snapshot } from '../../../model/pacman/full/Snapshot.js';
import { ArcadeGhost } from '../../../model/pacman/ghosts/ArcadeGhost.js';
import { className, nameInSource } from '../../core/explain/className.js';
import { onChange } from '../../core/explain/spyOn.js';
import { Tracer } from '../../core/explain/Tracer.js';

/** Makes the boards of `--explain`: each change of a ghost's mode or stage is reported. */
@injectable()
export class TracingBoardFactory extends FullBoardFactory {
  public constructor(@inject(Tracer) private readonly tracer: Tracer) {
    super();
  }

  public override restore(snapshot: Snapshot, conditions: Conditions): FullBoard {
    const board = super.restore(snapshot, conditions);
    const tell = (from: object, to: object): void => {
      if (board.getBoardState() !== BoardState.Started) return; // A new life puts the ghosts back: no state chose that.
      const by = nameInSource(ArcadeGhost.name);
      this.tracer.notify({ kind: 'transition', by, from: className(from), to: className(to) });
    };
    for (const ghost of board.getGhosts())
      for (const field of ['mode', 'stage']) onChange(ghost, field, tell);
    return board;
  }
}
