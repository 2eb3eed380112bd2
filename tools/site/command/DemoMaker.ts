import { inject, injectable } from 'inversify';
import { existsSync, readFileSync } from 'node:fs';
import { GameLoader } from '../../../src/app/core/GameLoader.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { UserError } from '../../../src/storage/core/UserError.js';
import { EXPLAIN_MESSAGES } from '../../../src/view/core/explain/ExplainMessages.js';
import { type Language, LANGUAGE } from '../../../src/view/core/Language.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { Call } from '../../cli/Call.js';
import { CLI_MESSAGES, type CliMessages } from '../../cli/CliMessages.js';
import { GameFinder } from '../../cli/GameFinder.js';
import { LoadedGame } from '../../cli/LoadedGame.js';
import type { Handbook, HandbookGame } from '../../guide/Handbook.js';
import type { Step } from '../../steps/Step.js';
import type { GameDemo, TurnStep } from '../GameDemo.js';
import type { SiteGame } from '../Site.js';
import { loadProgram } from './loadProgram.js';
import { ProgramRecorder } from './ProgramRecorder.js';
import { SOUTENANCE_MESSAGES } from './SoutenanceMessages.js';
import { TurnRecorder } from './TurnRecorder.js';

/** Runs each game, for what the site cannot read in its source. */
@injectable()
export class DemoMaker {
  public constructor(
    @inject(GameFinder) private readonly finder: GameFinder,
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(CLI_MESSAGES) private readonly messages: CliMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {}

  public withDemos({ games }: Handbook, step?: Step): Promise<SiteGame[]> {
    return Promise.all(
      games.map(async (game) => ({
        ...game,
        ...(await (step ? this.demoOfStep(game, step) : this.demoOf(game.name, game.guide.demonstration))),
      })),
    );
  }

  public async demoOf(name: string, scenario: string | undefined): Promise<GameDemo> {
    const game = await this.loader.assemble(LoadedGame, await this.finder.find(name));
    const script = packagePath('dist/pages', `${name}.js`);
    return {
      steps: game.launcher.isRealTime ? [] : await this.recordTurn(game, scenario),
      title: game.manual.title,
      script: existsSync(script) ? readFileSync(script, 'utf8') : null,
    };
  }

  private async demoOfStep({ name, code }: HandbookGame, step: Step): Promise<GameDemo> {
    const { manual } = await this.loader.assemble(LoadedGame, await this.finder.find(name));
    const { tour, summary } = step.outline;
    const demo = { title: manual.title, summary: summary[this.language] };
    if (tour === undefined) {
      const script = readFileSync(packagePath('dist/steps', name, `step${step.number}.js`), 'utf8');
      return { ...demo, steps: [], script };
    }
    const steps = await loadProgram(step, tour)
      .then((program) => new ProgramRecorder(program, tour, code, EXPLAIN_MESSAGES[this.language]).record())
      .catch((failure: unknown) => {
        throw new UserError(
          SOUTENANCE_MESSAGES[this.language].stepFails(step.number, printable(String(failure))),
        );
      });
    return { ...demo, steps, script: null };
  }

  /** The guide's scenario, or else the game of seed 1, played by the strategy that suggests moves at the prompt. */
  private async recordTurn(
    { launcher, setups }: LoadedGame,
    scenario: string | undefined,
  ): Promise<TurnStep[]> {
    const options = new Map(scenario === undefined ? [] : [['scenario', [scenario]]]);
    const setup = setups.read(new Call(undefined, options, this.messages), 'simulate');
    return (await this.loader.assemble(TurnRecorder, launcher, true)).record(setup);
  }
}
