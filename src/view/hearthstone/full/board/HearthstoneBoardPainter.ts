import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../../../model/core/Audience.js';
import { itemAt } from '../../../../model/core/lists.js';
import type { Seat } from '../../../../model/core/Seat.js';
import type { HearthstoneSeatView } from '../../../../model/hearthstone/full/HearthstoneSeatView.js';
import type { HearthstoneTypes } from '../../../../model/hearthstone/full/HearthstoneTypes.js';
import { heroOf } from '../../../../model/hearthstone/full/targets.js';
import { Status } from '../../../../model/hearthstone/players/Status.js';
import type { BoardForm, BoardPainter } from '../../../core/play/BoardPainter.js';
import type { Cast } from '../../../core/play/Cast.js';
import { padEnd, SCREEN_WIDTH, spread } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import type { BoardLayout, PlacedMinion } from './BoardLayout.js';
import { BOARD_MESSAGES, type BoardMessages } from './BoardMessages.js';
import { CompactLayout } from './CompactLayout.js';
import { CrowdedLayout } from './CrowdedLayout.js';
import { FullLayout } from './FullLayout.js';
import { HandPainter } from './HandPainter.js';
import { HeroPainter } from './HeroPainter.js';
import { labelOf } from './labels.js';

/** The rows that the board may take in a window of 40 or of 24, under the news and above the prompt. */
const MAX_ROWS: Readonly<Record<BoardForm, number>> = { full: 27, compact: 14 };

/**
 * @pattern MVC View
 * Draws the two sides face to face, from a seat's view alone: it could not show the other hand if it tried.
 */
@injectable()
export class HearthstoneBoardPainter implements BoardPainter<HearthstoneTypes> {
  public constructor(
    @inject(HeroPainter) private readonly heroes: HeroPainter,
    @inject(HandPainter) private readonly hands: HandPainter,
    @inject(FullLayout) private readonly full: BoardLayout,
    @inject(CompactLayout) private readonly compact: BoardLayout,
    @inject(CrowdedLayout) private readonly crowded: BoardLayout,
    @inject(BOARD_MESSAGES) private readonly messages: BoardMessages,
  ) {}

  public paint(view: HearthstoneSeatView, cast: Cast, form: BoardForm): string[] {
    const heading = [...(form === 'full' ? [''] : []), this.heading(view, cast)];
    if (view.ally.status === Status.Choosing) return [...heading, ...this.heroes.offer()];
    const hand = view.audience === SPECTATOR ? [] : this.hands.paint(view, view.side(view.audience), form);
    const boardIn = (layout: BoardLayout): string[] => [
      ...heading,
      ...this.sides(view, cast, layout),
      ...hand,
    ];
    // The most readable layout that fits.
    const layouts = form === 'full' ? [this.full, this.compact] : [this.compact];
    return layouts.map(boardIn).find(({ length }) => length <= MAX_ROWS[form]) ?? boardIn(this.crowded);
  }

  public states(view: HearthstoneSeatView, cast: Cast): Map<string, string> {
    const states = new Map<string, string>();
    for (const [seat, { name }] of cast.entries()) {
      states.set(name, view.side(seat).status);
      for (const { label, minion } of this.placed(view, seat, view.audience ?? 0))
        states.set(label, minion.readiness);
    }
    return states;
  }

  private heading(view: HearthstoneSeatView, cast: Cast): string {
    const isOver = view.ally.status === Status.Finished;
    const title = isOver
      ? this.messages.gameOver
      : this.messages.turn(view.turn, itemAt(cast, view.seatToAct));
    return padEnd(`━━ ${paint('bold', title)} `, SCREEN_WIDTH, '━');
  }

  /** The opponent above, and the one who looks below. */
  private sides(view: HearthstoneSeatView, cast: Cast, layout: BoardLayout): string[] {
    const near = view.audience ?? 0;
    const nameplate = (seat: Seat): string[] =>
      this.heroes.nameplate(view.side(seat), itemAt(cast, seat), labelOf(heroOf(seat), near));
    const above = this.placed(view, 1 - near, near);
    const below = this.placed(view, near, near);
    return [
      ...nameplate(1 - near),
      ...layout.field(above),
      ...this.divider(layout.legend(above), layout.legend(below)),
      ...layout.field(below),
      ...nameplate(near),
    ];
  }

  /** The line between the two sides, which bears the legend of both. Two rows of frames need none. */
  private divider(above: string[] | null, below: string[] | null): string[] {
    if (above === null && below === null) return [];
    const entries = [...new Set([...(above ?? []), ...(below ?? [])])];
    return [paint('dim', spread('', entries.map((entry) => ` ${entry}`).join(' ·'), SCREEN_WIDTH, '┄'))];
  }

  private placed(view: HearthstoneSeatView, seat: Seat, viewer: Seat): PlacedMinion[] {
    const { field, status } = view.side(seat);
    const isPlaying = status === Status.Playing;
    return field.map((minion, slot) => ({ minion, label: labelOf({ seat, slot }, viewer), isPlaying }));
  }
}
