import { inject, injectable } from 'inversify';
import { UserError } from '../../../src/storage/core/UserError.js';
import { Examiner } from './verdict/Examiner.js';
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
      const open = verdict?.open ?? [];
      return open.map(({ number, title }) => this.messages.leftOpen(number, title));
    } catch (error) {
      if (error instanceof UserError) return error.message.split('\n');
      throw error;
    }
  }
}
