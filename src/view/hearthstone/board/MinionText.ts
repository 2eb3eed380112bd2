import { inject, injectable } from 'inversify';
import type { ReadonlyMinion } from '../../../model/hearthstone/minions/ReadonlyMinion.js';
import { Readiness } from '../../../model/hearthstone/Readiness.js';
import { paint } from '../../core/text/paint.js';
import type { PlacedMinion } from './BoardLayout.js';
import { BOARD_MESSAGES, type BoardMessages } from './BoardMessages.js';

/** Writes what every layout says of a minion. Nothing is told by colour alone. */
@injectable()
export class MinionText {
  public constructor(@inject(BOARD_MESSAGES) public readonly messages: BoardMessages) {}

  public figures({ attack, health, maxHealth }: ReadonlyMinion): string {
    return paint('bold', `${attack}/${health < maxHealth ? paint('red', String(health)) : health}`);
  }

  /** Nothing for a minion that is ready but may not attack, for want of any attack. */
  public readiness({ minion, isPlaying }: PlacedMinion): string {
    if (!isPlaying || (minion.readiness === Readiness.Ready && !minion.canAttack())) return '';
    return paint(minion.canAttack() ? 'green' : 'dim', this.messages.readiness[minion.readiness]);
  }
}
