import { inject, injectable } from 'inversify';
import { SPECTATOR } from '../../../model/core/Audience.js';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import { type Terminal, TERMINAL } from '../Terminal.js';
import { wrap } from '../text/layout.js';
import { paint } from '../text/paint.js';
import { printable } from '../text/printable.js';
import { GameScreen } from './GameScreen.js';
import { type Manual, MANUAL } from './Manual.js';
import { PLAY_MESSAGES, type PlayMessages } from './PlayMessages.js';
import type { PlayView, MatchHeading } from './PlayView.js';
import type { SaveReport } from './SaveReport.js';

const SPECTATOR_PAUSE_MS = 1200;

/**
 * @pattern MVC View
 * Opens and closes a match in the terminal.
 */
@injectable()
export class TextPlayView<G extends GameTypes> implements PlayView<G> {
  private reopening: MatchHeading['reopening'] = { resume: '', replay: '' };

  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(GameScreen) private readonly screen: GameScreen<G>,
    @inject(MANUAL) private readonly manual: Manual,
    @inject(PLAY_MESSAGES) private readonly messages: PlayMessages,
  ) {}

  public open(game: ReadonlyGame<G>, { seed, rules, players, isResumed, reopening }: MatchHeading): void {
    this.reopening = reopening;
    this.screen.watch(game, players);
    const opening = isResumed ? this.messages.resumedGame(seed) : this.messages.newGame(seed);
    this.screen.note(`${paint('bold', this.manual.title)} · ${opening}`);
    if (!isResumed) this.screen.note(this.manual.welcome(rules));
  }

  public async showToSpectator(game: ReadonlyGame<G>): Promise<boolean> {
    this.screen.show(game.viewFor(SPECTATOR));
    await this.terminal.pause(SPECTATOR_PAUSE_MS);
    return !this.terminal.isInterrupted;
  }

  public warnAboutSave(report: SaveReport): void {
    if (report.kind === 'moved')
      this.screen.note(paint('yellow', this.messages.saveMoved(printable(report.path))));
    if (report.kind === 'failed') this.screen.note(paint('yellow', this.messages.saveFailed(report.problem)));
  }

  public showEnding(game: ReadonlyGame<G>, result: GameResult, save: SaveReport): void {
    this.screen.show(game.viewFor(this.screen.commonAudience));
    this.screen.showResult(result);
    const howToReplay = `${this.messages.howToReplay} ${this.reopening.replay}`.trim();
    if (save.kind === 'failed') return;
    this.terminal.print(save.isShortened ? wrap(this.messages.saveShortened) : [paint('dim', howToReplay)]);
  }

  public showLeaving(save: SaveReport): void {
    if (save.kind === 'failed') this.terminal.printError([this.messages.saveFailed(save.problem)]);
    else this.terminal.print(['', `${this.messages.howToResume} ${this.reopening.resume}`.trim()]);
  }
}
