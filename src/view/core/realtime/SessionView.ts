import { inject, injectable } from 'inversify';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Parting } from '../../../model/core/Replay.js';
import { LANGUAGE, type Language } from '../Language.js';
import { castOf } from '../play/cast.js';
import { MANUAL, type Manual } from '../play/Manual.js';
import { NARRATOR, type Narrator } from '../play/Narrator.js';
import { PLAY_MESSAGES, type PlayMessages } from '../play/PlayMessages.js';
import type { SaveReport } from '../play/SaveReport.js';
import { REPLAY_MESSAGES } from '../replay/ReplayMessages.js';
import { TERMINAL, type Terminal } from '../Terminal.js';
import { wrap } from '../text/layout.js';
import { paint } from '../text/paint.js';
import { printable } from '../text/printable.js';
import { tell } from '../text/tell.js';
import { REAL_TIME_MESSAGES } from './RealTimeMessages.js';

/** The few lines that the command prints before and after a real-time match, wherever that is shown. */
@injectable()
export class SessionView {
  private readonly messages: PlayMessages;

  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(MANUAL) private readonly manual: Manual,
    @inject(NARRATOR) private readonly narrator: Narrator<GameTypes>,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    this.messages = PLAY_MESSAGES[language];
  }

  public showOpening(seed: number, isNew: boolean): void {
    const which = isNew ? this.messages.newGame(seed) : this.messages.resumedGame(seed);
    this.terminal.print(wrap(`${paint('bold', this.manual.title)} · ${which}`));
  }

  public showAddress(address: string, isSaving: boolean): void {
    const messages = REAL_TIME_MESSAGES[this.language];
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
    if (report.kind === 'moved') terminal.printError(wrap(messages.saveMoved(printable(report.path))));
    if (report.kind === 'failed') terminal.printError(wrap(messages.saveFailed(report.problem)));
    else terminal.print([isFinished ? messages.howToReplay : `${messages.howToResume} ${resumeWith}`.trim()]);
  }

  public showParting(parting: Parting): void {
    this.terminal.printError(wrap(tell(REPLAY_MESSAGES[this.language].partings, parting, undefined)));
  }
}
