import { inject, injectable } from 'inversify';
import { stripVTControlCharacters } from 'node:util';
import type { Obstacle } from '../RenduError.js';
import type { RenduObserver, RenduStep } from '../RenduObserver.js';
import type { RenduRequest } from '../RenduRequest.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { wrap } from '../../../src/view/core/text/layout.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { tell } from '../../../src/view/core/text/tell.js';
import { RENDU_MESSAGES, type RenduMessages } from './RenduMessages.js';

/** A tool sums up at the end of what it prints. */
const DETAIL_LINES = 80;

/** Tells how a rendu gets on, on standard error, and what it has made, on standard output. */
@injectable()
export class RenduView implements RenduObserver {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(RENDU_MESSAGES) private readonly messages: RenduMessages,
  ) {}

  public started(step: RenduStep): void {
    this.terminal.printError([this.messages.steps[step]]);
  }

  public notGenerated(): void {
    this.terminal.printError([this.messages.notGenerated]);
  }

  public missing(weeks: readonly number[]): void {
    this.terminal.printError(this.messages.missingWeeks(weeks));
  }

  public showInterruption(): void {
    this.terminal.printError([this.messages.interrupted]);
  }

  public showObstacle(obstacle: Obstacle): void {
    const details = detailsOf(obstacle).map((line) => `  ${printable(line)}`);
    const shown = details.length > DETAIL_LINES ? ['  …', ...details.slice(-DETAIL_LINES)] : details;
    const text: string = tell(this.messages.obstacles, obstacle, undefined);
    this.terminal.printError([...shown, ...text.split('\n').map(printable)]);
  }

  /** For a student's own repository. */
  public showReviewed({ week }: RenduRequest, warnings: readonly string[]): void {
    if (warnings.length > 0)
      this.terminal.printError([this.messages.warnings, ...warnings.map((line) => `  ${line}`)]);
    this.terminal.print([this.messages.made(week, null), this.messages.howToPush(week)]);
  }

  public showMade(
    { week, game, step, notes }: RenduRequest,
    archive: string | null,
    hasSteps: boolean,
  ): void {
    const sentences = [
      this.messages.made(week, game.name),
      ...(step === null ? [] : [this.messages.onlyStep(step.number, step.sources.length)]),
      ...(step === null && game.others.length > 0 ? [this.messages.leftOut(game.others)] : []),
      ...(step === null && hasSteps ? [this.messages.tryStep] : []),
      ...(notes === null ? [this.messages.noNotes] : []),
    ];
    this.terminal.print([
      ...sentences.flatMap((sentence) => wrap(sentence)),
      ...(archive === null ? [] : [this.messages.archived(printable(archive))]),
      this.messages.howToPush(week),
    ]);
  }
}

function detailsOf(obstacle: Obstacle): readonly string[] {
  if ('paths' in obstacle) return obstacle.paths;
  return 'output' in obstacle ? stripVTControlCharacters(obstacle.output).trim().split(/\r?\n/) : [];
}
