import { inject, injectable } from 'inversify';
import { EndlessGameError } from '../../../../src/model/core/EndlessGameError.js';
import { UserError } from '../../../../src/storage/core/UserError.js';
import { PLAY_MESSAGES, type PlayMessages } from '../../../../src/view/core/play/PlayMessages.js';
import type { SaveReport } from '../../../../src/view/core/play/SaveReport.js';
import { Roster } from '../setup/Roster.js';
import { describeFault } from '../scripts/strategies/describeFault.js';
import { StrategyError } from '../scripts/strategies/StrategyError.js';
import { STRATEGY_MESSAGES, type StrategyMessages } from '../scripts/strategies/StrategyMessages.js';

type Playing = Readonly<{ players: readonly string[]; seed: number; lastSave: () => SaveReport | null }>;

/** Waits for a game in play. If a student's strategy fails, the user is told so, and sees no stack trace. */
@injectable()
export class FaultReporter {
  public constructor(
    @inject(Roster) private readonly roster: Roster,
    @inject(STRATEGY_MESSAGES) private readonly messages: StrategyMessages,
    @inject(PLAY_MESSAGES) private readonly playMessages: PlayMessages,
  ) {}

  public async during(playing: Promise<void>, match: Playing): Promise<void> {
    try {
      await playing;
    } catch (error) {
      if (error instanceof EndlessGameError)
        throw new UserError(this.messages.endless(match.seed, error.moves));
      if (!(error instanceof StrategyError)) throw error;
      const fault = describeFault(error.fault, match.players, match.seed, this.messages);
      throw new UserError([...fault, ...this.aboutTheSave(match)].join('\n'));
    }
  }

  private aboutTheSave({ players, lastSave }: Playing): string[] {
    const save = lastSave();
    if (save === null) return [];
    if (save.kind === 'failed') return [this.playMessages.saveFailed(save.problem)];
    return [this.messages.howToResume, `  pookemon resume ${this.roster.reopening(players).resume}`];
  }
}
