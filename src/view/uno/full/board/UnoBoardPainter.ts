import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../../../model/core/Audience.js';
import { itemAt } from '../../../../model/core/lists.js';
import { Phase } from '../../../../model/uno/full/Phase.js';
import type { UnoSeatView } from '../../../../model/uno/full/UnoSeatView.js';
import type { UnoTypes } from '../../../../model/uno/full/UnoTypes.js';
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
 * Draws the table and one hand, from a seat's view alone: it could not show another hand if it tried.
 */
@injectable()
export class UnoBoardPainter implements BoardPainter<UnoTypes> {
  public constructor(
    @inject(CardText) private readonly text: CardText,
    @inject(FullLayout) private readonly full: BoardLayout,
    @inject(CompactLayout) private readonly compact: BoardLayout,
  ) {}

  public paint(view: UnoSeatView, cast: Cast, form: BoardForm): string[] {
    const layout = form === 'full' ? this.full : this.compact;
    return [
      ...(form === 'full' ? [''] : []),
      this.heading(view, cast),
      ...layout.table(view, cast),
      ...(view.audience === SPECTATOR ? [] : this.hand(view, layout)),
    ];
  }

  private heading(view: UnoSeatView, cast: Cast): string {
    const { messages } = this.text;
    const { isSingleRound, targetScore } = view.rules;
    const title =
      view.phase === Phase.GameOver
        ? messages.gameOver
        : messages.turn(view.rounds.length + 1, itemAt(cast, view.seatToAct));
    const goal = isSingleRound ? messages.oneRound : messages.target(targetScore);
    return spread(`━━ ${paint('bold', title)} `, ` ${goal} ━━`, SCREEN_WIDTH, '━');
  }

  private hand({ sortedHand, ownMoves }: UnoSeatView, layout: BoardLayout): string[] {
    if (sortedHand.length === 0) return [paint('dim', this.text.messages.emptyHand)];
    const playable = ownMoves.flatMap((move) => (move.kind === 'play' ? move.card : []));
    return layout.hand(
      sortedHand.map((card, index) => ({
        card,
        number: index + 1,
        isPlayable: playable.includes(card.name),
      })),
    );
  }
}
