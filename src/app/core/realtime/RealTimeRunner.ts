import { inject, injectable } from 'inversify';
import { EventLogController } from '../../../controller/core/realtime/EventLogController.js';
import { TERMINAL_CONTROLLER } from '../../../controller/core/realtime/TerminalController.js';
import { timelineOf } from '../../../controller/core/realtime/timelineOf.js';
import { itemAt } from '../../../model/core/lists.js';
import { Playback } from '../../../model/core/realtime/Playback.js';
import { ONLY_SEAT } from '../../../model/core/realtime/RealTimeGame.js';
import { REAL_TIME_GAME_FACTORY } from '../../../model/core/realtime/RealTimeGameFactory.js';
import type { SaveReport } from '../../../view/core/play/SaveReport.js';
import { Commentary } from '../../../view/core/realtime/Commentary.js';
import { REAL_TIME_MESSAGES, type RealTimeMessages } from '../../../view/core/realtime/RealTimeMessages.js';
import { SessionView } from '../../../view/core/realtime/SessionView.js';
import { type Terminal, TERMINAL } from '../../../view/core/Terminal.js';
import type { Call } from '../cli/Call.js';
import { ExitCode, wrongCall } from '../cli/UserError.js';
import { startTracing } from '../explain/startTracing.js';
import type { LoadedGame } from '../games/LoadedGame.js';
import { reopening } from '../games/reopening.js';
import { Roster } from '../games/Roster.js';
import { reportingFaults } from '../strategies/reportingFaults.js';
import { PageHost } from './PageHost.js';
import type { RealTimePlan } from './RealTimePlan.js';
import { chosenView, pageOption } from './viewOptions.js';

/** Shows a real-time match where the call asks for it: in a page, or in the terminal. */
@injectable()
export class RealTimeRunner {
  public constructor(
    @inject(SessionView) private readonly view: SessionView,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(REAL_TIME_MESSAGES) private readonly messages: RealTimeMessages,
  ) {}

  public async run(game: LoadedGame, call: Call, plan: RealTimePlan): Promise<ExitCode> {
    if (call.has('sequence')) throw wrongCall(this.messages.noSequence);
    if (this.isInTerminal(call, plan)) await this.runInTerminal(game, call, plan);
    else await this.runInPage(game, call, plan);

    const { start } = plan;
    if (start.origin !== 'replayed') return ExitCode.Done;
    const untraced = game.get(REAL_TIME_GAME_FACTORY).create(start.setup).copy();
    const parting = new Playback(untraced, start.record).finish();
    if (parting !== null) this.view.showParting(parting);
    return parting === null ? ExitCode.Done : ExitCode.Failed;
  }

  /** A replay in a pipe is read, not watched. */
  private isInTerminal(call: Call, { start }: RealTimePlan): boolean {
    const option = pageOption(call);
    const isAsked = chosenView(call) === 'terminal' || call.has('explain');
    if (isAsked && option !== undefined) throw wrongCall(this.messages.notWithTerminal(option));
    return isAsked || (option === undefined && start.origin === 'replayed' && !this.terminal.isInteractive);
  }

  private async runInPage(game: LoadedGame, call: Call, plan: RealTimePlan): Promise<void> {
    const isReplay = plan.start.origin === 'replayed';
    if (!isReplay && !new Roster(game).isBuiltIn(itemAt(plan.players, ONLY_SEAT)))
      throw wrongCall(this.messages.fileNeedsTerminal);
    await game.get(PageHost).serve(game, call, plan);
  }

  private async runInTerminal(game: LoadedGame, call: Call, plan: RealTimePlan): Promise<void> {
    const { start, players, store } = plan;
    const tracer = call.has('explain') ? startTracing(game) : null;
    tracer?.attach(game.get(Commentary));
    const [chosen = null] = start.origin === 'replayed' ? [] : await new Roster(game).strategies(players);
    const strategy = chosen && (tracer?.trace(chosen) ?? chosen);
    const timeline = timelineOf(start, game.get(REAL_TIME_GAME_FACTORY), strategy);

    const isDrawn = this.terminal.isInteractive && game.container.isBound(TERMINAL_CONTROLLER);
    if (!isDrawn && timeline.isPlayedByHand) throw wrongCall(this.messages.humanNeedsScreen);
    if (store !== null) this.view.showOpening(start.setup.seed, start.origin === 'new');

    const last: { report?: SaveReport } = {};
    const playing = game.get(isDrawn ? TERMINAL_CONTROLLER : EventLogController).run({
      ...start,
      timeline,
      save: (record, isFinished) => (last.report = store?.save(record, isFinished)),
    });
    await reportingFaults(playing, {
      game,
      players,
      seed: start.setup.seed,
      lastSave: () => last.report ?? null,
    });
    const result = timeline.game.result();
    if (result !== null) this.view.showResult(result, players);
    if (last.report) this.view.showLastSave(last.report, result !== null, reopening(game, players).resume);
  }
}
