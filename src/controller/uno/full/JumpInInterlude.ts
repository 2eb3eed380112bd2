import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../../model/core/Audience.js';
import { type CardName, faceOf, isWild } from '../../../model/uno/cards/faces.js';
import { Phase } from '../../../model/uno/full/Phase.js';
import type { UnoTypes } from '../../../model/uno/full/UnoTypes.js';
import { humanSeats } from '../../../view/core/play/castOf.js';
import { TableView } from '../../../view/uno/full/prompt/TableView.js';
import type { Interlude } from '../../core/play/Interlude.js';
import type { SeatedMatch } from '../../core/play/SeatedMatch.js';
import { TableQuestion } from './TableQuestion.js';

/**
 * To hand the keyboard to whoever may jump in would show a card of theirs. So the whole table is asked after
 * each coloured card, whether or not anyone holds its twin, and a holder who keeps quiet has passed.
 */
@injectable()
export class JumpInInterlude implements Interlude<UnoTypes> {
  /** The last card played, until the table has been asked. */
  private card: CardName | null = null;

  public constructor(
    @inject(TableView) private readonly view: TableView,
    @inject(TableQuestion) private readonly question: TableQuestion,
  ) {}

  public open({ match, players }: SeatedMatch<UnoTypes>): void {
    const view = match.game.viewFor(SPECTATOR);
    if (!view.rules.allowsJumpIn || humanSeats(players).length < 2) return;
    if ([Phase.Catch, Phase.JumpIn].includes(view.phase)) this.card = view.top.name; // A resumed game.
    match.game.watch(SPECTATOR, {
      update: (event) => {
        if (event.kind === 'card-played') this.card = event.card;
        if (event.kind === 'round-started') this.card = null;
      },
    });
  }

  public isDue({ match }: SeatedMatch<UnoTypes>): boolean {
    return this.card !== null && !isWild(faceOf(this.card)) && match.view().phase !== Phase.Catch;
  }

  public async run({ match, players }: SeatedMatch<UnoTypes>): Promise<boolean> {
    const { phase, seatToAct } = match.view();
    const holder = phase === Phase.JumpIn && humanSeats(players).includes(seatToAct) ? seatToAct : null;
    this.view.showJumpIn(this.card ?? match.view().top.name);
    this.card = null;
    const answer = await this.question.answer(holder);
    if (answer === 'quiet' && holder !== null) match.play({ kind: 'pass' });
    return answer !== 'left';
  }
}
