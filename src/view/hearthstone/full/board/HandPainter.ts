import { inject, injectable } from 'inversify';
import type { HearthstoneSeatView } from '../../../../model/hearthstone/full/HearthstoneSeatView.js';
import type { Side } from '../../../../model/hearthstone/full/Side.js';
import { stacksOf } from '../../../../model/hearthstone/full/Stack.js';
import { HeroPower } from '../../../../model/hearthstone/heroes/HeroPower.js';
import { Status } from '../../../../model/hearthstone/players/Status.js';
import type { BoardForm } from '../../../core/play/BoardPainter.js';
import { padEnd, spread } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { CardText } from '../cards/CardText.js';
import { BOARD_MESSAGES, type BoardMessages } from './BoardMessages.js';
import { inColumns } from './columns.js';
import { LABELS } from './labels.js';

const NAME_COLUMNS = 31;

/** A stack of the hand, or the power. */
type Entry = Readonly<{ label: string; name: string; cost: number; text: string; canPay: boolean }>;

/** Draws what a player can spend mana on. Copies share a line, so that a hand of any size takes eight at most. */
@injectable()
export class HandPainter {
  public constructor(
    @inject(CardText) private readonly cards: CardText,
    @inject(BOARD_MESSAGES) private readonly messages: BoardMessages,
  ) {}

  public paint(view: HearthstoneSeatView, side: Side, form: BoardForm): string[] {
    const entries = [...this.stacks(view, side, form), ...this.power(side)];
    if (form === 'compact')
      return inColumns(entries.map((entry) => this.line(entry, `${entry.name} (${entry.cost})`)));
    const inFull = ({ name, cost, text }: Entry): string => `${padEnd(name, NAME_COLUMNS)}(${cost})  ${text}`;
    const title = paint('dim', spread(this.messages.handTitle, this.messages.handLegend));
    return [title, ...entries.map((entry) => ` ${this.line(entry, inFull(entry))}`)];
  }

  private line({ label, canPay }: Entry, text: string): string {
    return canPay
      ? `${paint('green', '✓')} ${paint('bold', label)} ${text}`
      : paint('dim', `  ${label} ${text}`);
  }

  private stacks(view: HearthstoneSeatView, side: Side, form: BoardForm): Entry[] {
    const names = form === 'full' ? this.cards.messages.names : this.cards.messages.shortNames;
    return stacksOf(view.hand).map(({ card: { name, cost }, count }, index) => ({
      label: String(index + 1),
      name: count > 1 ? `${names[name]} ×${count}` : names[name],
      cost,
      text: this.cards.card(name, view.rules),
      canPay: this.canPay(side, cost),
    }));
  }

  private power(side: Side): Entry[] {
    if (side.hero === null) return [];
    const power = this.cards.messages.powers[side.hero];
    const text = side.hasUsedPower ? this.messages.powerUsed : power.text;
    const canPay = !side.hasUsedPower && this.canPay(side, HeroPower.COST);
    return [{ label: LABELS.power, name: power.name, cost: HeroPower.COST, text, canPay }];
  }

  private canPay({ status, mana }: Side, cost: number): boolean {
    return status === Status.Playing && cost <= mana;
  }
}
