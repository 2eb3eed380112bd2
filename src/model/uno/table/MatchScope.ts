import type { Subject } from '../../../patterns/observer/Subject.js';
import type { Random } from '../../core/Random.js';
import type { Seat } from '../../core/Seat.js';
import type { Rules } from '../rules/Rules.js';
import type { UnoEvent } from '../UnoEvent.js';
import type { Board } from './Board.js';
import type { DiscardPile } from './DiscardPile.js';
import type { DrawPile } from './DrawPile.js';

/**
 * @pattern Singleton Scope
 * One match, within which the board and each pile exist once. It holds what they are first built from.
 */
export class MatchScope {
  // The instances. A static field would give one board to all the matches of a program.
  public board: Board | null = null;
  public drawPile: DrawPile | null = null;
  public discardPile: DiscardPile | null = null;

  public constructor(
    public readonly seats: number,
    public readonly firstDealer: Seat,
    public readonly rules: Rules,
    public readonly random: Random,
    public readonly events: Subject<UnoEvent>,
  ) {}
}
