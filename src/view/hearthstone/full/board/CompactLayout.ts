import { inject, injectable } from 'inversify';
import { padEnd } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import type { BoardLayout, PlacedMinion } from './BoardLayout.js';
import { MinionText } from './MinionText.js';

const NAME_COLUMNS = 8;

/** A list, with a letter for each keyword: "a1 Champion 6/2 CVB prêt". */
@injectable()
export class CompactLayout implements BoardLayout {
  public constructor(@inject(MinionText) private readonly text: MinionText) {}

  public field(field: readonly PlacedMinion[]): string[] {
    return this.text.list(field, (placed) => this.describe(placed));
  }

  public legend(field: readonly PlacedMinion[]): string[] {
    const { effects } = this.text.cards;
    const present = field.flatMap(({ minion }) => minion.effects);
    return present.map((effect) => `${effects[effect].mark} ${effects[effect].name}`);
  }

  private describe(placed: PlacedMinion): string {
    const { minion } = placed;
    const { shortNames, effects } = this.text.cards;
    const name = padEnd(shortNames[minion.name], NAME_COLUMNS);
    const marks = [...new Set(minion.effects)].map((effect) => paint('yellow', effects[effect].mark));
    const parts = [name, this.text.figures(minion), marks.join(''), this.text.readiness(placed)];
    return parts.filter((part) => part !== '').join(' ');
  }
}
