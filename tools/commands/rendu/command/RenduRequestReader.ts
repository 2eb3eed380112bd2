import { inject, injectable } from 'inversify';
import { CATALOGUE, type GameLauncher } from '../../../../src/app/core/GameLauncher.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { Disk } from '../../../../src/storage/core/Disk.js';
import { UserError, wrongCall } from '../../../../src/storage/core/UserError.js';
import { printable } from '../../../../src/view/core/text/printable.js';
import { Week } from '../../../read/project/Week.js';
import type { Step } from '../../../read/steps/Step.js';
import { findBrowser } from '../../../show/browser/findBrowser.js';
import type { Call } from '../../cli/Call.js';
import { StepShelf } from '../../projects/StepShelf.js';
import { GameChoice } from '../games/GameChoice.js';
import type { RenduRequest } from '../RenduRequest.js';
import { RENDU_MESSAGES, type RenduMessages } from './RenduMessages.js';

const LAST_WEEK = 99;

/** What a word processor saves: a zip or another binary file, RTF, or PDF. */
const NO_TEXT = /\0|^\{\\rtf|^%PDF-/;

/** Reads a call of `rendu`, and refuses a wrong one before any work is done. */
@injectable()
export class RenduRequestReader {
  public constructor(
    @inject(CATALOGUE) private readonly games: readonly GameLauncher[],
    @inject(Disk) private readonly disk: Disk,
    @inject(RENDU_MESSAGES) private readonly messages: RenduMessages,
    @inject(StepShelf) private readonly shelf: StepShelf,
  ) {}

  public read(call: Call): RenduRequest {
    const names = this.games.map(({ name }) => name);
    const file = call.text('notes');
    const week = this.week(call.operand);
    const game = call.oneOf('game', call.text('game') ?? itemAt(names, 0), names);
    const isRealTime = this.games.some((launcher) => launcher.name === game && launcher.isRealTime);
    return {
      week,
      game: new GameChoice(game, names, isRealTime),
      step: this.step(call.text('step'), game),
      authors: this.authors(call.text('authors')),
      date: new Date(),
      verifies: !call.has('no-verify'),
      notes: file === undefined ? null : { file, text: this.notes(file) },
    };
  }

  public browser(): string {
    const browser = findBrowser();
    if (browser !== null) return browser;
    const named = process.env.POOKEMON_BROWSER;
    const cause = named ? [this.messages.wrongBrowser(printable(named))] : [];
    throw new UserError([...cause, this.messages.noBrowser].join('\n'));
  }

  private week(typed: string | undefined): Week {
    const number = /^\d+$/.test(typed ?? '') ? Number(typed) : NaN;
    if (number >= 1 && number <= LAST_WEEK) return new Week(number);
    throw wrongCall(this.messages.badNumber(typed, LAST_WEEK));
  }

  public hasSteps(game: string): boolean {
    return this.shelf.names.includes(game);
  }

  private step(typed: string | undefined, game: string): Step | null {
    if (typed === undefined) return null;
    if (!this.hasSteps(game)) throw wrongCall(this.messages.noSteps(game));
    return this.shelf.numbered(typed, game);
  }

  private authors(typed: string | undefined): string | null {
    if (typed?.trim() === '') throw wrongCall(this.messages.noAuthors);
    return typed?.trim().replace(/\s+/g, ' ') ?? null;
  }

  private notes(file: string): string {
    const text = this.disk.read(file);
    if (text.trim() === '') throw this.disk.fault(file, this.messages.emptyNotes);
    if (NO_TEXT.test(text)) throw this.disk.fault(file, this.messages.notesAreNoText);
    return text;
  }
}
