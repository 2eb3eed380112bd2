import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../model/core/Audience.js';
import { type CardName, faceOf, isWild } from '../../model/uno/cards/faces.js';
import { Phase } from '../../model/uno/Phase.js';
import type { UnoTypes } from '../../model/uno/UnoTypes.js';
import { humanSeats } from '../../view/core/play/castOf.js';
import { JumpInView } from '../../view/uno/prompt/JumpInView.js';
import type { Interlude } from '../core/play/Interlude.js';
import type { SeatedMatch } from '../core/play/SeatedMatch.js';
import { PROMPT_WORDS } from '../core/words/commands.js';
import { Words } from '../core/words/Words.js';

/**
 * To hand the keyboard to whoever may jump in would show a card of theirs. So the whole table is asked after
 * each coloured card, whether or not anyone holds its twin, and a holder who keeps quiet has passed.
 */
@injectable()
export class JumpInInterlude implements Interlude<UnoTypes> {
  /** The last card played, until the table has been asked. */
  private card: CardName | null = null;

  public constructor(@inject(JumpInView) private readonly view: JumpInView) {}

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
    this.view.showCard(this.card ?? match.view().top.name);
    this.card = null;
    for (;;) {
      const line = await this.view.ask();
      const words = new Words(line ?? '');
      if (line === null || words.take(PROMPT_WORDS.quit)) return false;
      if (holder !== null && words.take([String(holder + 1)])) return true;
      if (words.isEmpty()) break;
      this.view.showRefusal();
    }
    if (holder !== null) match.play({ kind: 'pass' });
    return true;
  }
}
