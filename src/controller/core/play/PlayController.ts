import { inject, injectable } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { RecordedMatch } from '../../../model/core/RecordedMatch.js';
import { watchOnly } from '../../../model/core/watchOnly.js';
import { PLAY_VIEW, type PlayView } from '../../../view/core/play/PlayView.js';
import type { SaveReport } from '../../../view/core/play/SaveReport.js';
import { PromptController } from './PromptController.js';
import { SAVE_STORE, type SaveStore } from './SaveStore.js';
import type { Sitting } from './Sitting.js';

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
    @inject(SAVE_STORE) private readonly store: SaveStore<G>,
  ) {}

  public async play(sitting: Sitting<G>): Promise<void> {
    const { match } = sitting;
    this.view.open(watchOnly(match.game), sitting);
    match.game.start();
    this.save(match);

    let isStaying = true;
    try {
      while (isStaying && !match.isOver()) isStaying = await this.nextMove(sitting);
    } catch (error) {
      this.save(match); // A strategy that fails must not cost the game.
      throw error;
    }

    const save = this.save(match);
    const result = match.game.result();
    if (result === null) this.view.showLeaving(save);
    else this.view.showEnding(watchOnly(match.game), result, save);
  }

  /** False when the user leaves. */
  private async nextMove(sitting: Sitting<G>): Promise<boolean> {
    const { match, strategies } = sitting;
    const { turn, seatToAct } = match.view();
    const strategy = strategies[seatToAct];
    if (!strategy) {
      const isStaying = await this.prompt.askForMove(sitting);
      if (isStaying) this.save(match);
      return isStaying;
    }
    match.playWith(strategy);
    const isWatchedTurnOver = !strategies.includes(null) && !match.isOver() && match.view().turn !== turn;
    return isWatchedTurnOver ? this.view.showToSpectator(watchOnly(match.game)) : true;
  }

  private save(match: RecordedMatch<G>): SaveReport {
    const report = this.store.save(match.record(), match.isOver());
    // A full disk is reported once, and not after every move.
    if (report.kind !== this.lastSave?.kind) this.view.warnAboutSave(report);
    this.lastSave = report;
    return report;
  }
}
