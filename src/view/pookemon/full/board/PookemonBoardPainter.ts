import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../../../model/core/Audience.js';
import { itemAt } from '../../../../model/core/lists.js';
import type { Seat } from '../../../../model/core/Seat.js';
import { Phase } from '../../../../model/pookemon/full/Phase.js';
import type { PookemonSeatView } from '../../../../model/pookemon/full/PookemonSeatView.js';
import type { PookemonTypes } from '../../../../model/pookemon/full/PookemonTypes.js';
import type { Cast } from '../../../core/play/Cast.js';
import type { BoardForm, BoardPainter } from '../../../core/play/BoardPainter.js';
import { SCREEN_WIDTH, spread } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import type { BoardLayout } from './BoardLayout.js';
import { CardText } from './CardText.js';
import { CompactLayout } from './CompactLayout.js';
import { FullLayout } from './FullLayout.js';

/**
 * @pattern MVC View
 * Draws the two fields face to face, from a seat's view alone: it could not show the other hand if it tried.
 */
@injectable()
export class PookemonBoardPainter implements BoardPainter<PookemonTypes> {
  public constructor(
    @inject(CardText) private readonly text: CardText,
    @inject(FullLayout) private readonly full: BoardLayout,
    @inject(CompactLayout) private readonly compact: BoardLayout,
  ) {}

  public paint(view: PookemonSeatView, cast: Cast, form: BoardForm): string[] {
    const layout = form === 'full' ? this.full : this.compact;
    const near = view.audience ?? 0;
    const far = 1 - near;
    return [
      ...(form === 'full' ? [''] : []),
      this.heading(view, cast),
      this.nameplate(far, view, cast),
      ...this.field(far, view, layout),
      ...(form === 'full'
        ? [...this.field(near, view, layout), this.nameplate(near, view, cast)]
        : [this.nameplate(near, view, cast), ...this.field(near, view, layout)]),
      ...(view.audience === SPECTATOR ? [] : this.hand(view, layout, form)),
    ];
  }

  private heading(view: PookemonSeatView, cast: Cast): string {
    const { messages } = this.text;
    const title =
      view.phase === Phase.GameOver
        ? messages.gameOver
        : messages.turn(view.turn, itemAt(cast, view.seatToAct));
    return spread(`━━ ${paint('bold', title)} `, ` ${this.text.cycle()} ━━`, SCREEN_WIDTH, '━');
  }

  private nameplate(seat: Seat, view: PookemonSeatView, cast: Cast): string {
    return spread(paint('bold', itemAt(cast, seat).name), this.text.messages.piles(view.side(seat)));
  }

  private field(seat: Seat, view: PookemonSeatView, layout: BoardLayout): string[] {
    const isPlaying =
      seat === view.seatToAct && view.phase !== Phase.GameOver && view.phase !== Phase.Opening;
    return layout.field(view.side(seat).field, isPlaying ? view.enemies : null);
  }

  private hand(view: PookemonSeatView, layout: BoardLayout, form: BoardForm): string[] {
    const { hand, emptyHand } = this.text.messages;
    if (view.hand.length === 0) return [paint('dim', emptyHand)];
    return form === 'full' ? [paint('dim', hand), ...layout.hand(view.hand)] : layout.hand(view.hand);
  }
}
