import { inject, injectable } from 'inversify';
import { UserError } from '../../../src/storage/core/UserError.js';
import { Examiner } from './verdict/Examiner.js';
import { FaultText } from './verdict/FaultText.js';
import type { Verdict } from './verdict/Verdict.js';
import type { Workshop } from './Workshop.js';
import { WorkshopKeeper } from './WorkshopKeeper.js';
import { WORKSHOP_MESSAGES, type WorkshopMessages } from './WorkshopMessages.js';

/** What is left to do in a folder that may be a workshop. It is a warning, so nothing here fails. */
@injectable()
export class OpenTasks {
  public constructor(
    @inject(WorkshopKeeper) private readonly keeper: WorkshopKeeper,
    @inject(WORKSHOP_MESSAGES) private readonly messages: WorkshopMessages,
  ) {}

  public async lines(folder: string, signal: AbortSignal): Promise<string[]> {
    try {
      const workshop = this.keeper.open(folder);
      const verdict = workshop && (await new Examiner(workshop, this.messages).verdict(signal));
      return workshop && verdict ? this.linesOf(workshop, verdict) : [];
    } catch (error) {
      if (error instanceof UserError) return error.message.split('\n');
      throw error;
    }
  }

  private linesOf(workshop: Workshop, verdict: Verdict): string[] {
    const { leftOpen, designLeft, stillOpen, faults } = this.messages;
    const design = workshop.allTasks.filter((task) => task.kind !== 'code' && !verdict.isDone(task));
    const isBroken = verdict.open.length === 0 && !verdict.isPassed;
    return [
      ...verdict.open.map(({ number, title }) => leftOpen(number, title)),
      ...(isBroken ? [stillOpen(new FaultText(workshop, faults).gist(verdict))] : []),
      ...(design.length > 0 ? [designLeft(design.map(({ id }) => id).join(', '))] : []),
    ];
  }
}
