import { inject, injectable } from 'inversify';
import type { ReadonlyMinion } from '../../../model/hearthstone/minions/ReadonlyMinion.js';
import { Readiness } from '../../../model/hearthstone/Readiness.js';
import type { Effect } from '../../../model/hearthstone/traits/Traits.js';
import { LANGUAGE, type Language } from '../../core/Language.js';
import { padEnd, SCREEN_WIDTH, sideBySide, spread, wrap } from '../../core/text/layout.js';
import { paint, type Style } from '../../core/text/paint.js';
import { CardText } from '../cards/CardText.js';
import { BOARD_MESSAGES, type BoardMessages } from './BoardMessages.js';
import { inColumns } from './columns.js';

/** So many framed cards of this width fill the screen. */
export const MOST_FRAMES = 5;
const FRAME_COLUMNS = 15;
const INNER_COLUMNS = FRAME_COLUMNS - 2;

/** A minion with its label. Readiness is only shown on the side that is playing. */
export type Placed = Readonly<{ minion: ReadonlyMinion; label: string; isPlaying: boolean }>;

/** Draws the minions of one side: as framed cards while they are few, or as a list. Nothing is told by colour alone. */
@injectable()
export class FieldPainter {
  private readonly messages: BoardMessages;

  public constructor(
    @inject(CardText) private readonly cards: CardText,
    @inject(LANGUAGE) language: Language,
  ) {
    this.messages = BOARD_MESSAGES[language];
  }

  public framed(field: readonly Placed[]): string[] {
    const bodies = field.map(({ minion }) => this.body(minion));
    const height = Math.max(2, ...bodies.map((body) => body.length));
    const frames = field.map((placed, slot) =>
      this.frame(
        placed,
        Array.from({ length: height }, (_, row) => bodies[slot]?.[row] ?? ''),
      ),
    );
    return sideBySide(frames, FRAME_COLUMNS);
  }

  public listed(field: readonly Placed[]): string[] {
    if (field.length === 0) return [`  ${paint('dim', this.messages.emptyField)}`];
    const labelColumns = field.at(-1)?.label.length ?? 0;
    const cells = field.map((placed) => {
      const { minion, label } = placed;
      const name = padEnd(this.cards.messages.shortNames[minion.name], 8);
      const marks = this.effectsOf([minion]).map((effect) => this.cards.messages.effects[effect].mark);
      const parts = [padEnd(paint('bold', label), labelColumns), name, this.figures(minion)];
      const notes = [marks.length > 0 ? paint('yellow', marks.join('')) : '', this.readiness(placed)];
      return [...parts, ...notes.filter((note) => note !== '')].join(' ');
    });
    return inColumns(cells);
  }

  /** The line between the two sides, which says what the marks of these listed minions mean. */
  public divider(minions: readonly ReadonlyMinion[]): string {
    const entries = this.effectsOf(minions).map((effect) => this.cards.messages.effects[effect]);
    const legend = entries.map(({ mark, name }) => ` ${mark} ${name}`).join(' ·');
    return paint('dim', spread('', legend, SCREEN_WIDTH, '┄'));
  }

  private body(minion: ReadonlyMinion): string[] {
    const { names, effects } = this.cards.messages;
    const keywords = this.effectsOf([minion]).map((effect) => {
      const count = minion.effects.filter((each) => each === effect).length;
      return paint('yellow', count > 1 ? `${effects[effect].name} ×${count}` : effects[effect].name);
    });
    return [...wrap(names[minion.name], INNER_COLUMNS), ...keywords];
  }

  private frame(placed: Placed, body: readonly string[]): string[] {
    const { minion, label, isPlaying } = placed;
    const style: Style = isPlaying && minion.canAttack() ? 'green' : 'grey';
    const edge = (line: string): string => paint(style, line);
    const line = minion.mustBeAttackedFirst() ? '═' : '─';
    const readiness = this.readiness(placed);
    return [
      spread(
        `${edge('┌')}${paint('bold', label)} `,
        ` ${this.figures(minion)}${edge('┐')}`,
        FRAME_COLUMNS,
        edge(line),
      ),
      ...body.map((text) => `${edge('│')}${padEnd(text, INNER_COLUMNS)}${edge('│')}`),
      spread(edge('└'), `${readiness && ` ${readiness}`}${edge('┘')}`, FRAME_COLUMNS, edge(line)),
    ];
  }

  private figures({ attack, health, maxHealth }: ReadonlyMinion): string {
    return paint('bold', `${attack}/${health < maxHealth ? paint('red', String(health)) : health}`);
  }

  /** Nothing for a minion that is ready but may not attack, for want of any attack. */
  private readiness({ minion, isPlaying }: Placed): string {
    if (!isPlaying || (minion.readiness === Readiness.Ready && !minion.canAttack())) return '';
    return paint(minion.canAttack() ? 'green' : 'dim', this.messages.readiness[minion.readiness]);
  }

  private effectsOf(minions: readonly ReadonlyMinion[]): Effect[] {
    return [...new Set(minions.flatMap(({ effects }) => effects))];
  }
}
