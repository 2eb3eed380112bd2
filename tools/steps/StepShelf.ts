import { inject, injectable } from 'inversify';
import { CATALOGUE, type GameLauncher } from '../../src/app/core/GameLauncher.js';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { UserError, wrongCall } from '../../src/storage/core/UserError.js';
import { guideOf } from '../guide/guides.js';
import { Step } from './Step.js';
import { STEP_MESSAGES, type StepMessages } from './StepMessages.js';

/** The steps of the game that has some, as the installed package holds them. */
@injectable()
export class StepShelf {
  public constructor(
    @inject(CATALOGUE) private readonly games: readonly GameLauncher[],
    @inject(STEP_MESSAGES) private readonly messages: StepMessages,
  ) {}

  public all(): Step[] {
    const outlines = this.games.flatMap((game) => guideOf(game).steps ?? []);
    if (outlines.length === 0) throw new UserError(this.messages.noSteps);
    return outlines.map((outline, index) => new Step(packagePath(), index + 1, outline));
  }

  /** The step whose number the user typed. */
  public numbered(typed: string): Step {
    const steps = this.all();
    const step = steps.find(({ number }) => String(number) === typed.trim());
    if (step === undefined) throw wrongCall(this.messages.notAStep(typed, steps.length));
    return step;
  }
}
