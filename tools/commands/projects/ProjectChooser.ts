import { inject, injectable } from 'inversify';
import { relative } from 'node:path';
import { wrongCall } from '../../../src/storage/core/UserError.js';
import { isKit, projectAround } from '../../read/project/projectAround.js';
import type { Step } from '../../read/steps/Step.js';
import type { Call } from '../cli/Call.js';
import { STEP_MESSAGES, type StepMessages } from './StepMessages.js';
import { StepShelf } from './StepShelf.js';

/** Says which project a call is about. */
@injectable()
export class ProjectChooser {
  public constructor(
    @inject(StepShelf) private readonly shelf: StepShelf,
    @inject(STEP_MESSAGES) private readonly messages: StepMessages,
  ) {}

  /** The folder or the step that it names, or else the project that the user is in. `null` stands for the kit. */
  public choose(call: Call): Step | string | null {
    const named = call.text('project');
    const typed = call.text('step');
    const isOfKit = typed !== undefined || call.has('game');
    if (named !== undefined && isOfKit) throw wrongCall(this.messages.projectOrGame);
    if (typed !== undefined) return this.shelf.numbered(typed, this.shelf.gameOf(call));
    if (isOfKit) return this.shelf.last(this.shelf.gameOf(call));
    const folder = named ?? projectAround('.');
    if (folder === null || isKit(folder)) return null;
    return named ?? (relative('.', folder) || '.');
  }
}
