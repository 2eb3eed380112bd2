import { inject, injectable } from 'inversify';
import { CATALOGUE, type GameLauncher } from '../../src/app/core/GameLauncher.js';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { UserError, wrongCall } from '../../src/storage/core/UserError.js';
import type { Call } from '../cli/Call.js';
import { guideOf } from '../guide/guides.js';
import { Step } from './Step.js';
import { STEP_MESSAGES, type StepMessages } from './StepMessages.js';

/** The steps of each game, as the installed package holds them. */
@injectable()
export class StepShelf {
  public constructor(
    @inject(CATALOGUE) private readonly games: readonly GameLauncher[],
    @inject(STEP_MESSAGES) private readonly messages: StepMessages,
  ) {}

  /** The games that have steps, the main one first. */
  public get names(): string[] {
    return this.games.filter((game) => guideOf(game).steps !== undefined).map(({ name }) => name);
  }

  /** The game that `--game` names, or else the main one. */
  public gameOf(call: Call): string {
    const [main] = this.names;
    if (main === undefined) throw new UserError(this.messages.noSteps);
    return call.oneOf('game', call.text('game') ?? main, this.names);
  }

  public all(game = this.names[0]): Step[] {
    const outlines = this.games
      .filter(({ name }) => name === game)
      .flatMap((one) => guideOf(one).steps ?? []);
    if (outlines.length === 0) throw new UserError(this.messages.noSteps);
    return outlines.map((outline, index) => new Step(packagePath(), index + 1, outline));
  }

  /** The step whose number the user typed. */
  public numbered(typed: string, game?: string): Step {
    const steps = this.all(game);
    const step = steps.find(({ number }) => String(number) === typed.trim());
    if (step === undefined) throw wrongCall(this.messages.notAStep(typed, steps.length));
    return step;
  }
}
