import { inject, injectable } from 'inversify';
import { padEnd } from '../../core/text/layout.js';
import { paint } from '../../core/text/paint.js';
import { CardText } from '../cards/CardText.js';
import type { BoardLayout, PlacedMinion } from './BoardLayout.js';
import { inColumns } from './columns.js';
import { CompactLayout } from './CompactLayout.js';
import { MinionText } from './MinionText.js';

const NAME_COLUMNS = 4;
const READY_MARK = '✓';

/** Five minions a line, with only what the choice of an attack needs: "a12 Sold 2/2P✓". */
@injectable()
export class CrowdedLayout implements BoardLayout {
  public constructor(
    @inject(CardText) private readonly cards: CardText,
    @inject(MinionText) private readonly text: MinionText,
    @inject(CompactLayout) private readonly list: BoardLayout,
  ) {}

  public field(field: readonly PlacedMinion[]): string[] {
    if (field.length === 0) return this.list.field(field);
    const labelColumns = field.at(-1)?.label.length ?? 0;
    return inColumns(field.map((placed) => this.cell(placed, labelColumns)));
  }

  public legend(): string[] {
    const { mark, name } = this.cards.messages.effects.taunt;
    return [`${mark} ${name}`, `${READY_MARK} ${this.text.messages.readiness.ready}`];
  }

  private cell({ minion, label, isPlaying }: PlacedMinion, labelColumns: number): string {
    const { shortNames, effects } = this.cards.messages;
    const name = shortNames[minion.name].slice(0, NAME_COLUMNS);
    const taunt = minion.mustBeAttackedFirst() ? paint('yellow', effects.taunt.mark) : '';
    const ready = isPlaying && minion.canAttack() ? paint('green', READY_MARK) : '';
    return `${padEnd(paint('bold', label), labelColumns)} ${name} ${this.text.figures(minion)}${taunt}${ready}`;
  }
}
