import { inject, injectable } from 'inversify';
import { padEnd } from '../../core/text/layout.js';
import { paint } from '../../core/text/paint.js';
import { CardText } from '../cards/CardText.js';
import type { BoardLayout, PlacedMinion } from './BoardLayout.js';
import { inColumns } from './columns.js';
import { MinionText } from './MinionText.js';

const NAME_COLUMNS = 8;

/** A list, with a letter for each keyword: "a1 Champion 6/2 CVB prêt". */
@injectable()
export class CompactLayout implements BoardLayout {
  public constructor(
    @inject(CardText) private readonly cards: CardText,
    @inject(MinionText) private readonly text: MinionText,
  ) {}

  public field(field: readonly PlacedMinion[]): string[] {
    if (field.length === 0) return [`  ${paint('dim', this.text.messages.emptyField)}`];
    const labelColumns = field.at(-1)?.label.length ?? 0;
    return inColumns(field.map((placed) => this.cell(placed, labelColumns)));
  }

  public legend(field: readonly PlacedMinion[]): string[] {
    const effects = field
      .flatMap(({ minion }) => minion.effects)
      .map((effect) => this.cards.messages.effects[effect]);
    return effects.map(({ mark, name }) => `${mark} ${name}`);
  }

  private cell(placed: PlacedMinion, labelColumns: number): string {
    const { minion, label } = placed;
    const { shortNames, effects } = this.cards.messages;
    const marks = [...new Set(minion.effects)].map((effect) => paint('yellow', effects[effect].mark));
    const parts = [
      padEnd(paint('bold', label), labelColumns),
      padEnd(shortNames[minion.name], NAME_COLUMNS),
      this.text.figures(minion),
      marks.join(''),
      this.text.readiness(placed),
    ];
    return parts.filter((part) => part !== '').join(' ');
  }
}
