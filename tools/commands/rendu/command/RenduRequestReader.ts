import { inject, injectable } from 'inversify';
import { CATALOGUE, type GameLauncher } from '../../../../src/app/core/GameLauncher.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { Disk } from '../../../../src/storage/core/Disk.js';
import { UserError, wrongCall } from '../../../../src/storage/core/UserError.js';
import { isKit } from '../../../read/project/projectAround.js';
import { Week } from '../../../read/project/Week.js';
import { Step } from '../../../read/steps/Step.js';
import { guideFolderOf, outlinesOf } from '../../../read/steps/StepOutline.js';
import type { Call } from '../../cli/Call.js';
import { STEP_MESSAGES, type StepMessages } from '../../projects/StepMessages.js';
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
    @inject(STEP_MESSAGES) private readonly stepMessages: StepMessages,
  ) {}

  public read(call: Call): RenduRequest {
    const file = call.text('notes');
    return {
      week: this.week(call.operand),
      authors: this.authors(call.text('authors')),
      date: new Date(),
      verifies: !call.has('no-verify'),
      notes: file === undefined ? null : { file, text: this.notes(file) },
    };
  }

  /** The step to hand in, as the student's copy of the kit has it. Any other project has none. */
  public step(call: Call, week: Week, home: string): Step | null {
    if (!isKit(home)) {
      const unfit = ['step', 'game'].find((option) => call.has(option));
      if (unfit !== undefined) throw wrongCall(this.messages.notForOwn(unfit));
      return null;
    }

    const names = this.games.map(({ name }) => name);
    const game = call.oneOf('game', call.text('game') ?? itemAt(names, 0), names);
    const outlines = outlinesOf(home, game);
    if (outlines.length === 0)
      throw new UserError(this.messages.noSteps(game, `${guideFolderOf(game)}/steps.json`));

    const typed = call.text('step') ?? String(Math.min(week.number, outlines.length));
    const index = outlines.findIndex((_, position) => String(position + 1) === typed.trim());
    if (index < 0) throw wrongCall(this.stepMessages.notAStep(typed, outlines.length));
    return new Step(home, index + 1, itemAt(outlines, index));
  }

  private week(typed: string | undefined): Week {
    const number = /^\d+$/.test(typed ?? '') ? Number(typed) : NaN;
    if (number >= 1 && number <= LAST_WEEK) return new Week(number);
    throw wrongCall(this.messages.badNumber(typed, LAST_WEEK));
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
