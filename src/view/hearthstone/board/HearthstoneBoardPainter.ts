import { inject, injectable } from 'inversify';
import { itemAt } from '../../../model/core/lists.js';
import { type Seat, SPECTATOR } from '../../../model/core/Seat.js';
import type { HearthstoneSeatView } from '../../../model/hearthstone/HearthstoneSeatView.js';
import type { HearthstoneTypes } from '../../../model/hearthstone/HearthstoneTypes.js';
import { Status } from '../../../model/hearthstone/Status.js';
import { heroOf } from '../../../model/hearthstone/Target.js';
import { LANGUAGE, type Language } from '../../core/Language.js';
import type { Cast } from '../../core/play/Actor.js';
import type { BoardForm, BoardPainter } from '../../core/play/BoardPainter.js';
import { padEnd, SCREEN_WIDTH } from '../../core/text/layout.js';
import { paint } from '../../core/text/paint.js';
import { BOARD_MESSAGES, type BoardMessages } from './BoardMessages.js';
import { FieldPainter, MOST_FRAMES, type Placed } from './FieldPainter.js';
import { HandPainter } from './HandPainter.js';
import { HeroPainter } from './HeroPainter.js';
import { labelOf } from './labels.js';

/** The rows that the full board may take in a window of 40, under the news and above the prompt. */
const FULL_ROWS = 27;

/**
 * @pattern MVC View
 * Draws the two sides face to face, from a seat's view alone: it could not show the other hand if it tried.
 */
@injectable()
export class HearthstoneBoardPainter implements BoardPainter<HearthstoneTypes> {
  private readonly messages: BoardMessages;

  public constructor(
    @inject(HeroPainter) private readonly heroes: HeroPainter,
    @inject(FieldPainter) private readonly fields: FieldPainter,
    @inject(HandPainter) private readonly hands: HandPainter,
    @inject(LANGUAGE) language: Language,
  ) {
    this.messages = BOARD_MESSAGES[language];
  }

  public paint(view: HearthstoneSeatView, cast: Cast, form: BoardForm): string[] {
    const heading = [...(form === 'full' ? [''] : []), this.heading(view, cast)];
    if (view.ally.status === Status.Choosing) return [...heading, ...this.heroes.offer()];
    const hand = view.audience === SPECTATOR ? [] : this.hands.paint(view, view.side(view.audience), form);
    const board = (mostFrames: number): string[] => [
      ...heading,
      ...this.sides(view, cast, mostFrames),
      ...hand,
    ];
    const framed = form === 'full' ? board(MOST_FRAMES) : null;
    return framed !== null && framed.length <= FULL_ROWS ? framed : board(0);
  }

  private heading(view: HearthstoneSeatView, cast: Cast): string {
    const isOver = view.ally.status === Status.Finished;
    const title = isOver
      ? this.messages.gameOver
      : this.messages.turn(view.turn, itemAt(cast, view.seatToAct));
    return padEnd(`━━ ${paint('bold', title)} `, SCREEN_WIDTH, '━');
  }

  /** The opponent above, and the one who looks below. */
  private sides(view: HearthstoneSeatView, cast: Cast, mostFrames: number): string[] {
    const near = view.audience ?? 0;
    const nameplate = (seat: Seat): string[] =>
      this.heroes.nameplate(view.side(seat), itemAt(cast, seat), labelOf(heroOf(seat), near));
    const [above, below] = [this.placed(view, 1 - near, near), this.placed(view, near, near)];
    const isFramed = (field: readonly Placed[]): boolean => field.length > 0 && field.length <= mostFrames;
    const draw = (field: readonly Placed[]): string[] =>
      isFramed(field) ? this.fields.framed(field) : this.fields.listed(field);
    const listed = [above, below].filter((field) => !isFramed(field));
    const divider = listed.length > 0 ? [this.fields.divider(listed.flat().map(({ minion }) => minion))] : [];
    return [...nameplate(1 - near), ...draw(above), ...divider, ...draw(below), ...nameplate(near)];
  }

  private placed(view: HearthstoneSeatView, seat: Seat, viewer: Seat): Placed[] {
    const { field, status } = view.side(seat);
    const isPlaying = status === Status.Playing;
    return field.map((minion, slot) => ({ minion, label: labelOf({ seat, slot }, viewer), isPlaying }));
  }
}
