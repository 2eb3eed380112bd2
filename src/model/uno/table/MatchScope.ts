import type { Subject } from '../../../patterns/observer/Subject.js';
import { Random } from '../../core/Random.js';
import type { Rules } from '../rules/Rules.js';
import type { BoardSnapshot } from '../Snapshot.js';
import type { UnoEvent } from '../UnoEvent.js';
import type { Board } from './Board.js';
import type { DiscardPile } from './DiscardPile.js';
import type { DrawPile } from './DrawPile.js';

/** Where a match keeps its singletons. A static field would give one board to all the matches of a program. */
export type Instances = { board?: Board; drawPile?: DrawPile; discardPile?: DiscardPile };

/**
 * @pattern Singleton Scope
 * One match, within which the board and each pile exist once. It holds what they are first built from.
 */
export class MatchScope {
  public readonly instances: Instances = {};
  public readonly random: Random;

  public constructor(
    public readonly start: BoardSnapshot,
    public readonly rules: Rules,
    public readonly events: Subject<UnoEvent>,
  ) {
    this.random = new Random(start.random);
  }
}
