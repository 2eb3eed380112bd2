import { inject, injectable } from 'inversify';
import type { ReadonlyMinion } from '../../../../model/hearthstone/minions/ReadonlyMinion.js';
import { Readiness } from '../../../../model/hearthstone/minions/Readiness.js';
import { padEnd } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { CARD_MESSAGES, type CardMessages } from '../cards/CardMessages.js';
import type { PlacedMinion } from './BoardLayout.js';
import { BOARD_MESSAGES, type BoardMessages } from './BoardMessages.js';
import { inColumns } from './columns.js';

/** Writes what every layout says of a minion. Nothing is told by colour alone. */
@injectable()
export class MinionText {
  public constructor(
    @inject(CARD_MESSAGES) public readonly cards: CardMessages,
    @inject(BOARD_MESSAGES) public readonly messages: BoardMessages,
  ) {}

  /** A side in columns: each minion's label, then its description. */
  public list(field: readonly PlacedMinion[], describe: (placed: PlacedMinion) => string): string[] {
    const last = field.at(-1);
    if (last === undefined) return [`  ${paint('dim', this.messages.emptyField)}`];
    const labelled = (placed: PlacedMinion): string =>
      `${padEnd(paint('bold', placed.label), last.label.length)} ${describe(placed)}`;
    return inColumns(field.map(labelled));
  }

  public figures({ attack, health, maxHealth }: ReadonlyMinion): string {
    return paint('bold', `${attack}/${health < maxHealth ? paint('red', String(health)) : health}`);
  }

  /** Nothing for a minion that is ready but may not attack, for want of any attack. */
  public readiness({ minion, isPlaying }: PlacedMinion): string {
    if (!isPlaying || (minion.readiness === Readiness.Ready && !minion.canAttack())) return '';
    return paint(minion.canAttack() ? 'green' : 'dim', this.messages.readiness[minion.readiness]);
  }
}
