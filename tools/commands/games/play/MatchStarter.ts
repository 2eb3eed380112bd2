import { inject, injectable, type Newable } from 'inversify';
import type { GameLauncher } from '../../../../src/app/core/GameLauncher.js';
import { GameLoader } from '../../../../src/app/core/GameLoader.js';
import { type ExitCode, wrongCall } from '../../../../src/storage/core/UserError.js';
import type { Call } from '../../cli/Call.js';
import { MATCH_MESSAGES, type MatchMessages } from '../setup/MatchMessages.js';
import type { MatchPlan, MatchRunner } from './MatchRunner.js';
import { TurnBasedRunner } from './TurnBasedRunner.js';
import { pageOption } from './viewOptions.js';

/** Has a match run at its game's pace. */
@injectable()
export class MatchStarter {
  public constructor(
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(MATCH_MESSAGES) private readonly messages: MatchMessages,
  ) {}

  public async start(launcher: GameLauncher, call: Call, plan: MatchPlan): Promise<ExitCode> {
    const { isRealTime = false, name } = launcher;
    const option = pageOption(call);
    if (!isRealTime && option !== undefined) throw wrongCall(this.messages.turnBasedHasNoPage(option, name));

    // Only the games on a clock load its runner, and the page's server with it.
    const kind: Newable<MatchRunner> = isRealTime
      ? (await import('../realtime/RealTimeRunner.js')).RealTimeRunner
      : TurnBasedRunner;
    const isTraced = call.has('explain') || call.has('sequence');
    const runner = await this.loader.assemble(kind, launcher, isTraced);
    return runner.run(call, plan);
  }
}
