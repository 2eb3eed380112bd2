import { inject, injectable } from 'inversify';
import { existsSync, readFileSync } from 'node:fs';
import { GameLoader } from '../../../src/app/core/GameLoader.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { Call } from '../../cli/Call.js';
import { CLI_MESSAGES, type CliMessages } from '../../cli/CliMessages.js';
import { GameFinder } from '../../cli/GameFinder.js';
import { LoadedGame } from '../../cli/LoadedGame.js';
import type { Handbook } from '../../guide/Handbook.js';
import type { GameDemo, TurnStep } from '../GameDemo.js';
import type { SiteGame } from '../Site.js';
import { TurnRecorder } from './TurnRecorder.js';

/** Runs each game, for what the site cannot read in its source. */
@injectable()
export class DemoMaker {
  public constructor(
    @inject(GameFinder) private readonly finder: GameFinder,
    @inject(GameLoader) private readonly loader: GameLoader,
    @inject(CLI_MESSAGES) private readonly messages: CliMessages,
  ) {}

  public withDemos({ games }: Handbook): Promise<SiteGame[]> {
    return Promise.all(
      games.map(async (game) => ({
        ...game,
        ...(await this.demoOf(game.name, game.guide.demonstration)),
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
