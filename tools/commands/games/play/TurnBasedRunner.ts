import { inject, injectable } from 'inversify';
import { Tracer } from '../../../../src/controller/core/explain/Tracer.js';
import type { MatchStart } from '../../../../src/controller/core/play/MatchStart.js';
import { PlayController } from '../../../../src/controller/core/play/PlayController.js';
import { ReplayController } from '../../../../src/controller/core/replay/ReplayController.js';
import { GAME_FACTORY, type GameFactory } from '../../../../src/model/core/GameFactory.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { RecordedMatch } from '../../../../src/model/core/RecordedMatch.js';
import type { FileSaveStore } from '../../../../src/storage/core/saves/FileSaveStore.js';
import { SequenceFile } from '../../../../src/storage/core/SequenceFile.js';
import { ExitCode } from '../../../../src/storage/core/UserError.js';
import { ExplainView } from '../../../../src/view/core/explain/ExplainView.js';
import type { Call } from '../../cli/Call.js';
import { Roster } from '../setup/Roster.js';
import { FaultReporter } from './FaultReporter.js';
import type { MatchPlan, MatchRunner } from './MatchRunner.js';

@injectable()
export class TurnBasedRunner implements MatchRunner {
  public constructor(
    @inject(GAME_FACTORY) private readonly games: GameFactory<GameTypes>,
    @inject(PlayController) private readonly controller: PlayController<GameTypes>,
    @inject(ReplayController) private readonly replays: ReplayController<GameTypes>,
    @inject(Roster) private readonly roster: Roster,
    @inject(FaultReporter) private readonly faults: FaultReporter,
    @inject(Tracer) private readonly tracer: Tracer,
    @inject(ExplainView) private readonly explanations: ExplainView<GameTypes>,
    @inject(SequenceFile) private readonly sequence: SequenceFile,
  ) {}

  public async run(call: Call, { start, players, store }: MatchPlan): Promise<ExitCode> {
    if (call.has('explain')) this.tracer.attach(this.explanations);
    if (start.origin === 'replayed') {
      const resumeWith = this.roster.reopening(players, call.operand).resume;
      const parting = await this.replays.replay({ ...start, players, resumeWith });
      return parting === null ? ExitCode.Done : ExitCode.Failed;
    }
    if (store === null) throw new Error('Only a replay is not saved');

    const sequencePath = call.text('sequence');
    if (sequencePath !== undefined) this.sequence.record(this.tracer, sequencePath);
    await this.play(start, players, store);
    if (sequencePath !== undefined) this.sequence.write(sequencePath);
    return ExitCode.Done;
  }

  /** Unless somebody listens to the tracer, its wrapping of the strategies does nothing. */
  private async play(
    start: MatchStart<GameTypes>,
    players: readonly string[],
    store: FileSaveStore,
  ): Promise<void> {
    const { controller, roster, tracer } = this;
    const { seed, rules } = start.setup;
    const strategies = await roster.strategies(players);
    const match = new RecordedMatch(this.games.create(start.setup), seed);
    if (start.origin !== 'new') match.resume(start.record);

    const playing = controller.play({
      match,
      store,
      seed,
      rules,
      players,
      isResumed: start.origin !== 'new',
      reopening: roster.reopening(players),
      strategies: strategies.map((strategy, seat) => strategy && tracer.trace(strategy, players[seat])),
      suggester: tracer.hush(roster.own.suggester),
      adviser: tracer.hush(roster.own.adviser),
    });
    await this.faults.during(playing, { players, seed, lastSave: () => controller.lastSave });
  }
}
