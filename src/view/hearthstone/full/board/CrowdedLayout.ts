import { inject, injectable } from 'inversify';
import { paint } from '../../../core/text/paint.js';
import type { BoardLayout, PlacedMinion } from './BoardLayout.js';
import { MinionText } from './MinionText.js';

const NAME_COLUMNS = 4;
const READY_MARK = '✓';

/** Five minions a line, with only what the choice of an attack needs: "a12 Sold 2/2P✓". */
@injectable()
export class CrowdedLayout implements BoardLayout {
  public constructor(@inject(MinionText) private readonly text: MinionText) {}

  public field(field: readonly PlacedMinion[]): string[] {
    return this.text.list(field, (placed) => this.describe(placed));
  }

  public legend(): string[] {
    const { mark, name } = this.text.cards.effects.taunt;
    return [`${mark} ${name}`, `${READY_MARK} ${this.text.messages.readiness.ready}`];
  }

  private describe({ minion, isPlaying }: PlacedMinion): string {
    const { shortNames, effects } = this.text.cards;
    const name = shortNames[minion.name].slice(0, NAME_COLUMNS);
    const taunt = minion.mustBeAttackedFirst() ? paint('yellow', effects.taunt.mark) : '';
    const ready = isPlaying && minion.canAttack() ? paint('green', READY_MARK) : '';
    return `${name} ${this.text.figures(minion)}${taunt}${ready}`;
  }
}
