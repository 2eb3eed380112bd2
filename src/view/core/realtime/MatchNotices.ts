import { inject, injectable } from 'inversify';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Parting } from '../../../model/core/Replay.js';
import { castOf } from '../play/castOf.js';
import { type Manual, MANUAL } from '../play/Manual.js';
import { type Narrator, NARRATOR } from '../play/Narrator.js';
import { PLAY_MESSAGES, type PlayMessages } from '../play/PlayMessages.js';
import type { SaveReport } from '../play/SaveReport.js';
import { REPLAY_MESSAGES, type ReplayMessages } from '../replay/ReplayMessages.js';
import { type Terminal, TERMINAL } from '../Terminal.js';
import { wrap } from '../text/layout.js';
import { paint } from '../text/paint.js';
import { printable } from '../text/printable.js';
import { tell } from '../text/tell.js';
import { REAL_TIME_MESSAGES, type RealTimeMessages } from './RealTimeMessages.js';

/** The few lines that the command prints before and after a real-time match, wherever that is shown. */
@injectable()
export class MatchNotices {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(MANUAL) private readonly manual: Manual,
    @inject(NARRATOR) private readonly narrator: Narrator<GameTypes>,
    @inject(PLAY_MESSAGES) private readonly messages: PlayMessages,
    @inject(REAL_TIME_MESSAGES) private readonly realTimeMessages: RealTimeMessages,
    @inject(REPLAY_MESSAGES) private readonly replayMessages: ReplayMessages,
  ) {}

  public showOpening(seed: number, isNew: boolean): void {
    const which = isNew ? this.messages.newGame(seed) : this.messages.resumedGame(seed);
    this.terminal.print(wrap(`${paint('bold', this.manual.title)} · ${which}`));
  }

  public showAddress(address: string, isSaving: boolean): void {
    const messages = this.realTimeMessages;
    this.terminal.print([
      messages.servedAt(address),
      ...(isSaving ? wrap(messages.leaveRunning) : []),
      messages.howToStop,
    ]);
  }

  public showResult(result: GameResult, players: readonly string[]): void {
    this.terminal.print(wrap(this.narrator.conclude(result, castOf(players, this.messages))));
  }

  public showLastSave(report: SaveReport, isFinished: boolean, resumeWith = ''): void {
    const { messages, terminal } = this;
    if ('isShortened' in report) terminal.printError(wrap(messages.saveShortened));
    if (report.kind === 'moved') terminal.printError(wrap(messages.saveMoved(printable(report.path))));
    if (report.kind === 'failed') terminal.printError(wrap(messages.saveFailed(report.problem)));
    else terminal.print([isFinished ? messages.howToReplay : `${messages.howToResume} ${resumeWith}`.trim()]);
  }

  public showSilentTab(): void {
    this.terminal.printError(wrap(this.realTimeMessages.silentTab));
  }

  public showParting(parting: Parting): void {
    this.terminal.printError(wrap(tell(this.replayMessages.partings, parting, undefined)));
  }
}
