import type { Subject } from '../../../patterns/observer/Subject.js';
import type { PvzEvent } from '../PvzEvent.js';
import type { PvzSettings } from '../PvzSettings.js';
import type { Almanac } from './Almanac.js';
import type { Dice } from './Dice.js';
import type { GameManager } from './GameManager.js';

/**
 * @pattern Singleton Scope
 * One match, within which the game manager exists once. A static field would give one garden to all the matches
 * of a program.
 */
export class MatchScope {
  public manager: GameManager | null = null;

  public constructor(
    public readonly settings: PvzSettings,
    public readonly dice: Dice,
    public readonly almanac: Almanac,
    public readonly events: Subject<PvzEvent>,
  ) {}
}
