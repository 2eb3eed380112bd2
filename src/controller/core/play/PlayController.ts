import { inject, injectable, multiInject, optional } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { watchOnly } from '../../../model/core/watchOnly.js';
import { PLAY_VIEW, type PlayView } from '../../../view/core/play/PlayView.js';
import type { SaveReport } from '../../../view/core/play/SaveReport.js';
import { INTERLUDE, type Interlude } from './Interlude.js';
import { PromptController } from './PromptController.js';
import type { SeatedMatch } from './SeatedMatch.js';

/**
 * @pattern MVC Controller
 * Runs a match of any turn-based game: asks whoever must act for a move, and saves, until the end.
 */
@injectable()
export class PlayController<G extends GameTypes> {
  public lastSave: SaveReport | null = null;

  public constructor(
    @inject(PLAY_VIEW) private readonly view: PlayView<G>,
    @inject(PromptController) private readonly prompt: PromptController<G>,
    @multiInject(INTERLUDE) @optional() private readonly interludes: readonly Interlude<G>[] = [],
  ) {}

  public async play(seated: SeatedMatch<G>): Promise<void> {
    const { match } = seated;
    this.view.open(watchOnly(match.game), seated);
    for (const interlude of this.interludes) interlude.open(seated);
    match.game.start();
    this.save(seated);

    let isStaying = true;
    try {
      while (isStaying && !match.isOver()) isStaying = await this.nextMove(seated);
    } catch (error) {
      this.save(seated); // A strategy that fails must not cost the game.
      throw error;
    }

    const save = this.save(seated);
    const result = match.game.result();
    if (result === null) this.view.showLeaving(save);
    else this.view.showEnding(watchOnly(match.game), result, save);
  }

  /** False when the user leaves. */
  private async nextMove(seated: SeatedMatch<G>): Promise<boolean> {
    const interlude = this.interludes.find((each) => each.isDue(seated));
    if (interlude) return interlude.run(seated);
    const { match, strategies } = seated;
    const { turn, seatToAct } = match.view();
    const strategy = strategies[seatToAct];
    if (!strategy) {
      const isStaying = await this.prompt.askForMove(seated);
      if (isStaying) this.save(seated);
      return isStaying;
    }
    match.playWith(strategy);
    const isWatchedTurnOver = !strategies.includes(null) && !match.isOver() && match.view().turn !== turn;
    return isWatchedTurnOver ? this.view.showToSpectator(watchOnly(match.game)) : true;
  }

  private save({ match, store }: SeatedMatch<G>): SaveReport {
    const report = store.save(match.record(), match.isOver());
    // A full disk is reported once, and not after every move.
    if (report.kind !== this.lastSave?.kind) this.view.warnAboutSave(report);
    this.lastSave = report;
    return report;
  }
}
