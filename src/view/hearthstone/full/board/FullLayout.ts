import { inject, injectable } from 'inversify';
import type { ReadonlyMinion } from '../../../../model/hearthstone/minions/ReadonlyMinion.js';
import { padEnd, sideBySide, spread, wrap } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { tallied } from '../cards/tallied.js';
import type { BoardLayout, PlacedMinion } from './BoardLayout.js';
import { CompactLayout } from './CompactLayout.js';
import { MinionText } from './MinionText.js';

/** So many framed cards of this width fill the screen. */
const MAX_FRAMES = 5;
const FRAME_COLUMNS = 15;
const INNER_COLUMNS = FRAME_COLUMNS - 2;

/** Framed cards, side by side. A side with too many, or none, is written as a list. */
@injectable()
export class FullLayout implements BoardLayout {
  public constructor(
    @inject(MinionText) private readonly text: MinionText,
    @inject(CompactLayout) private readonly list: BoardLayout,
  ) {}

  public field(field: readonly PlacedMinion[]): string[] {
    if (!this.isFramed(field)) return this.list.field(field);
    const height = Math.max(2, ...field.map(({ minion }) => this.body(minion).length));
    const frames = field.map((placed) => this.frame(placed, height));
    return sideBySide(frames, FRAME_COLUMNS);
  }

  public legend(field: readonly PlacedMinion[]): string[] | null {
    return this.isFramed(field) ? null : this.list.legend(field);
  }

  private isFramed(field: readonly PlacedMinion[]): boolean {
    return field.length > 0 && field.length <= MAX_FRAMES;
  }

  private body(minion: ReadonlyMinion): string[] {
    const { names, effects } = this.text.cards;
    const keywords = tallied(minion.effects.map((effect) => effects[effect].name));
    return [
      ...wrap(names[minion.name], INNER_COLUMNS),
      ...keywords.map((keyword) => paint('yellow', keyword)),
    ];
  }

  private frame(placed: PlacedMinion, height: number): string[] {
    const { minion, label, isPlaying } = placed;
    const edge = (text: string): string => paint(isPlaying && minion.canAttack() ? 'green' : 'grey', text);
    const line = edge(minion.mustBeAttackedFirst() ? '═' : '─');
    const border = (left: string, right: string): string => spread(left, right, FRAME_COLUMNS, line);
    const body = this.body(minion);
    const rows = Array.from({ length: height }, (_, row) => padEnd(body[row] ?? '', INNER_COLUMNS));
    const readiness = this.text.readiness(placed);
    return [
      border(`${edge('┌')}${paint('bold', label)} `, ` ${this.text.figures(minion)}${edge('┐')}`),
      ...rows.map((row) => edge('│') + row + edge('│')),
      border(edge('└'), `${readiness && ` ${readiness}`}${edge('┘')}`),
    ];
  }
}
