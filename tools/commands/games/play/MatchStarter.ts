import { inject, injectable } from 'inversify';
import type { GameLauncher } from '../../../../src/app/core/GameLauncher.js';
import { GameLoader } from '../../../../src/app/core/GameLoader.js';
import { type ExitCode, wrongCall } from '../../../../src/storage/core/UserError.js';
import type { Call } from '../../cli/Call.js';
import { COMMAND_MESSAGES, type CommandMessages } from '../../cli/CommandMessages.js';
import { realTimePace } from '../realtime/realTimePace.js';
import type { MatchPlan, Pace } from './MatchRunner.js';
import { TurnBasedRunner } from './TurnBasedRunner.js';
import { pageOption } from './viewOptions.js';

const turnBasedPace: Pace = { isRealTime: false, load: () => Promise.resolve(TurnBasedRunner) };

/** The rendu of a turn-based game leaves the second out. */
const PACES: readonly Pace[] = [turnBasedPace, realTimePace];

/** Has a match run at its game's pace. */
@injectable()
export class MatchStarter {
  public constructor(
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(COMMAND_MESSAGES) private readonly messages: CommandMessages,
  ) {}

  public async start(launcher: GameLauncher, call: Call, plan: MatchPlan): Promise<ExitCode> {
    const { isRealTime = false, name } = launcher;
    const option = pageOption(call);
    if (!isRealTime && option !== undefined) throw wrongCall(this.messages.turnBasedHasNoPage(option, name));

    const pace = PACES.find((each) => each.isRealTime === isRealTime);
    if (pace === undefined) throw new Error(`Nothing runs ${name}`);
    const isTraced = call.has('explain') || call.has('sequence');
    const runner = await this.loader.assemble(await pace.load(), launcher, isTraced);
    return runner.run(call, plan);
  }
}
