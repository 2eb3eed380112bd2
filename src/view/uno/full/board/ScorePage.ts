import { inject, injectable } from 'inversify';
import { itemAt } from '../../../../model/core/lists.js';
import type { Seat } from '../../../../model/core/Seat.js';
import type { UnoSeatView } from '../../../../model/uno/full/UnoSeatView.js';
import type { UnoTypes } from '../../../../model/uno/full/UnoTypes.js';
import type { Cast } from '../../../core/play/Cast.js';
import type { InfoPage } from '../../../core/prompt/InfoPage.js';
import { table } from '../../../core/text/layout.js';
import { paint } from '../../../core/text/paint.js';
import { CardText } from './CardText.js';

/** The finished rounds, and where they leave each player. */
@injectable()
export class ScorePage implements InfoPage<UnoTypes> {
  public readonly words: readonly string[] = ['scores', 'score', 'manches', 'rounds'];

  public constructor(@inject(CardText) private readonly text: CardText) {}

  public lines(view: UnoSeatView, cast: Cast): string[] {
    const { scoresTitle, scoreColumns, noRoundYet } = this.text.messages;
    const title = paint('bold', scoresTitle);
    if (view.rounds.length === 0) return [title, noRoundYet];
    const standings = cast
      .map(({ name }, seat) => ({ name, score: view.side(seat).score }))
      .sort((first, second) => second.score - first.score)
      .map(({ name, score }) => [name, `${score} pts`]);
    return [title, ...table([scoreColumns, ...this.rounds(view, cast)]), '', ...table(standings)];
  }

  private rounds({ rounds }: UnoSeatView, cast: Cast): string[][] {
    const totals = new Map<Seat, number>();
    return rounds.map(({ winner, points }, index) => {
      if (winner === null) return [String(index + 1), this.text.messages.nobody];
      const total = (totals.get(winner) ?? 0) + points;
      totals.set(winner, total);
      return [String(index + 1), itemAt(cast, winner).name, `+${points}`, String(total)];
    });
  }
}
