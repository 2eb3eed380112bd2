import { inject, injectable, optional } from 'inversify';
import { Tracer } from '../../../../src/controller/core/explain/Tracer.js';
import { EventLogController } from '../../../../src/controller/core/realtime/EventLogController.js';
import { StoredMatch } from '../../../../src/controller/core/realtime/StoredMatch.js';
import {
  TERMINAL_CONTROLLER,
  type TerminalController,
} from '../../../../src/controller/core/realtime/TerminalController.js';
import { timelineOf } from '../../../../src/controller/core/realtime/timelineOf.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { Playback } from '../../../../src/model/core/realtime/Playback.js';
import { ONLY_SEAT } from '../../../../src/model/core/realtime/RealTimeGame.js';
import {
  REAL_TIME_GAME_FACTORY,
  type RealTimeGameFactory,
} from '../../../../src/model/core/realtime/RealTimeGameFactory.js';
import { ExitCode, wrongCall } from '../../../../src/storage/core/UserError.js';
import { Commentary } from '../../../../src/view/core/realtime/Commentary.js';
import { MatchNotices } from '../../../../src/view/core/realtime/MatchNotices.js';
import {
  REAL_TIME_MESSAGES,
  type RealTimeMessages,
} from '../../../../src/view/core/realtime/RealTimeMessages.js';
import { type Terminal, TERMINAL } from '../../../../src/view/core/Terminal.js';
import type { Call } from '../../cli/Call.js';
import { Roster } from '../setup/Roster.js';
import { FaultReporter } from '../play/FaultReporter.js';
import type { MatchPlan, MatchRunner } from '../play/MatchRunner.js';
import { chosenView, pageOption } from '../play/viewOptions.js';
import { PageHost } from './PageHost.js';

/** Shows a real-time match where the call asks for it: in a page, or in the terminal. */
@injectable()
export class RealTimeRunner implements MatchRunner {
  public constructor(
    @inject(REAL_TIME_GAME_FACTORY) private readonly games: RealTimeGameFactory<GameTypes>,
    @inject(Roster) private readonly roster: Roster,
    @inject(PageHost) private readonly page: PageHost,
    @inject(FaultReporter) private readonly faults: FaultReporter,
    @inject(Tracer) private readonly tracer: Tracer,
    @inject(Commentary) private readonly commentary: Commentary,
    @inject(MatchNotices) private readonly view: MatchNotices,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(REAL_TIME_MESSAGES) private readonly messages: RealTimeMessages,
    @inject(EventLogController) private readonly logged: TerminalController<GameTypes>,
    @inject(TERMINAL_CONTROLLER) @optional() private readonly drawn?: TerminalController<GameTypes>,
  ) {}

  public async run(call: Call, plan: MatchPlan): Promise<ExitCode> {
    if (call.has('sequence')) throw wrongCall(this.messages.noSequence);
    if (this.isInTerminal(call, plan)) await this.runInTerminal(call, plan);
    else await this.runInPage(call, plan);

    const { start } = plan;
    if (start.origin !== 'replayed') return ExitCode.Done;
    const untraced = this.games.create(start.setup).copy();
    const parting = new Playback(untraced, start.record).finish();
    if (parting !== null) this.view.showParting(parting);
    return parting === null ? ExitCode.Done : ExitCode.Failed;
  }

  /** A replay in a pipe is read, not watched. */
  private isInTerminal(call: Call, { start }: MatchPlan): boolean {
    const option = pageOption(call);
    const isAsked = chosenView(call) === 'terminal' || call.has('explain');
    if (isAsked && option !== undefined) throw wrongCall(this.messages.notWithTerminal(option));
    return isAsked || (option === undefined && start.origin === 'replayed' && !this.terminal.isInteractive);
  }

  private async runInPage(call: Call, plan: MatchPlan): Promise<void> {
    const isReplay = plan.start.origin === 'replayed';
    if (!isReplay && !this.roster.isBuiltIn(itemAt(plan.players, ONLY_SEAT)))
      throw wrongCall(this.messages.fileNeedsTerminal);
    await this.page.serve(call, plan);
  }

  private async runInTerminal(call: Call, { start, players, store }: MatchPlan): Promise<void> {
    if (call.has('explain')) this.tracer.attach(this.commentary);
    const [strategy = null] = start.origin === 'replayed' ? [] : await this.roster.strategies(players);
    const timeline = timelineOf(start, this.games, strategy && this.tracer.trace(strategy));

    const drawn = this.terminal.isInteractive ? this.drawn : undefined;
    if (!drawn && timeline.isPlayedByHand) throw wrongCall(this.messages.humanNeedsScreen);
    const { seed } = start.setup;
    if (store !== null) this.view.showOpening(seed, start.origin === 'new');

    const match = new StoredMatch(start, timeline, store);
    const playing = (drawn ?? this.logged).run(match);
    await this.faults.during(playing, { players, seed, lastSave: () => match.lastSave });

    const result = timeline.game.result();
    if (result !== null) this.view.showResult(result, players);
    if (match.lastSave)
      this.view.showLastSave(match.lastSave, result !== null, this.roster.reopening(players).resume);
  }
}
