import { inject, injectable } from 'inversify';
import { existsSync, readFileSync } from 'node:fs';
import type { Handbook } from '../../../coursework/guide/Handbook.js';
import type { GameDemo, TurnStep } from '../../../coursework/site/GameDemo.js';
import type { SiteGame } from '../../../coursework/site/Site.js';
import { SPECTATOR } from '../../../model/core/Audience.js';
import { GAME_FACTORY } from '../../../model/core/GameFactory.js';
import { Match } from '../../../model/core/Match.js';
import { CLI_MESSAGES, type CliMessages } from '../../../view/core/cli/CliMessages.js';
import { BOARD_PAINTER } from '../../../view/core/play/BoardPainter.js';
import { MANUAL } from '../../../view/core/play/Manual.js';
import { Call } from '../../core/cli/Call.js';
import { startTracing } from '../../core/explain/startTracing.js';
import { GameLoader } from '../../core/games/GameLoader.js';
import type { LoadedGame } from '../../core/games/LoadedGame.js';
import { SetupReader } from '../../core/games/SetupReader.js';
import { packagePath } from '../../core/packageRoot.js';
import { TurnRecorder } from './TurnRecorder.js';

/** Runs each game, for what the site cannot read in its source. */
@injectable()
export class DemoMaker {
  public constructor(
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
    const game = await this.loader.load(name);
    const script = packagePath('dist/pages', `${name}.js`);
    return {
      steps: game.container.isBound(BOARD_PAINTER) ? this.recordTurn(game, scenario) : [],
      title: game.get(MANUAL).title,
      script: existsSync(script) ? readFileSync(script, 'utf8') : null,
    };
  }

  /** The guide's scenario, or else the game of seed 1, played by the strategy that suggests moves at the prompt. */
  private recordTurn(game: LoadedGame, scenario: string | undefined): TurnStep[] {
    const tracer = startTracing(game);
    const recorder = game.get(TurnRecorder);
    tracer.attach(recorder);

    const options = new Map(scenario === undefined ? [] : [['scenario', [scenario]]]);
    const setup = game.get(SetupReader).read(new Call(undefined, options, this.messages), 'simulate');
    const match = new Match(game.get(GAME_FACTORY).create(setup), setup.seed);
    const strategy = tracer.trace(game.strategy(game.parts.suggester));
    recorder.watch(match.game, match.game.viewFor(SPECTATOR).seatToAct, setup.seats);
    match.game.start();
    while (!recorder.isComplete && !match.isOver()) match.playWith(strategy);
    return recorder.recording();
  }
}
