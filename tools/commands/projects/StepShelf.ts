import { inject, injectable } from 'inversify';
import { CATALOGUE, type GameLauncher } from '../../../src/app/core/GameLauncher.js';
import { itemAt } from '../../../src/model/core/lists.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { UserError, wrongCall } from '../../../src/storage/core/UserError.js';
import { Step } from '../../read/steps/Step.js';
import { outlinesOf } from '../../read/steps/StepOutline.js';
import type { Call } from '../cli/Call.js';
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
    return this.games.map(({ name }) => name).filter((name) => outlinesOf(packagePath(), name).length > 0);
  }

  /** The game that `--game` names, or else the main one. */
  public gameOf(call: Call): string {
    const [main] = this.names;
    if (main === undefined) throw new UserError(this.messages.noSteps);
    return call.oneOf('game', call.text('game') ?? main, this.names);
  }

  public all(game = this.names[0]): Step[] {
    const outlines = game === undefined ? [] : outlinesOf(packagePath(), game);
    if (outlines.length === 0) throw new UserError(this.messages.noSteps);
    return outlines.map((outline, index) => new Step(packagePath(), index + 1, outline));
  }

  public last(game?: string): Step {
    const steps = this.all(game);
    return itemAt(steps, steps.length - 1);
  }

  /** The step whose number the user typed. */
  public numbered(typed: string, game?: string): Step {
    const steps = this.all(game);
    const step = steps.find(({ number }) => String(number) === typed.trim());
    if (step === undefined) throw wrongCall(this.messages.notAStep(typed, steps.length));
    return step;
  }
}
