import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../../model/core/Audience.js';
import type { Seat } from '../../../model/core/Seat.js';
import type { CardName } from '../../../model/uno/cards/faces.js';
import { Phase } from '../../../model/uno/full/Phase.js';
import type { UnoSeatView } from '../../../model/uno/full/UnoSeatView.js';
import type { UnoTypes } from '../../../model/uno/full/UnoTypes.js';
import { humanSeats } from '../../../view/core/play/castOf.js';
import { TableView } from '../../../view/uno/full/prompt/TableView.js';
import type { Interlude } from '../../core/play/Interlude.js';
import type { SeatedMatch } from '../../core/play/SeatedMatch.js';
import { TableQuestion } from './TableQuestion.js';

type Threat = Readonly<{ card: CardName; victim: Seat }>;

/**
 * To hand the keyboard to whoever may stack would show a card of theirs. So a human who is about to draw is asked
 * before the whole table, whether or not they hold an answer, and a holder who keeps quiet draws.
 */
@injectable()
export class StackingInterlude implements Interlude<UnoTypes> {
  /** The last +2 or +4, until its victim has been asked. */
  private threat: Threat | null = null;

  public constructor(
    @inject(TableView) private readonly view: TableView,
    @inject(TableQuestion) private readonly question: TableQuestion,
  ) {}

  public open({ match, players }: SeatedMatch<UnoTypes>): void {
    const table = (): UnoSeatView => match.game.viewFor(SPECTATOR);
    const humans = humanSeats(players);
    if (!table().rules.allowsStacking || humans.length < 2) return;
    this.threat = this.threatOn(table(), humans); // A resumed game.
    match.game.watch(SPECTATOR, {
      update: ({ kind }) => {
        if (kind === 'card-played') this.threat = this.threatOn(table(), humans);
        if (kind === 'round-started') this.threat = null;
      },
    });
  }

  public isDue({ match }: SeatedMatch<UnoTypes>): boolean {
    return this.threat !== null && ![Phase.Catch, Phase.JumpIn].includes(match.view().phase);
  }

  public async run({ match }: SeatedMatch<UnoTypes>): Promise<boolean> {
    const { threat } = this;
    this.threat = null;
    // Whoever may challenge gets the keyboard whatever they hold.
    if (threat === null || match.game.legalMoves().some(({ kind }) => kind === 'challenge')) return true;
    const holder = match.view().phase === Phase.Answer ? threat.victim : null;
    this.view.showStacking(threat.card, threat.victim);
    const answer = await this.question.answer(holder);
    if (answer === 'quiet' && holder !== null) match.play({ kind: 'draw' });
    return answer !== 'left';
  }

  private threatOn({ penalty, top, order }: UnoSeatView, humans: readonly Seat[]): Threat | null {
    return penalty > 0 && humans.includes(order.nextSeat) ? { card: top.name, victim: order.nextSeat } : null;
  }
}
