import { inject, injectable } from 'inversify';
import { stripVTControlCharacters } from 'node:util';
import { Week } from '../../../read/project/Week.js';
import type { Delivery } from '../files/HandedFile.js';
import type { Obstacle } from '../RenduError.js';
import type { RenduObserver, RenduStep } from '../RenduObserver.js';
import type { RenduRequest } from '../RenduRequest.js';
import { type Terminal, TERMINAL } from '../../../../src/view/core/Terminal.js';
import { glossary, wrap } from '../../../../src/view/core/text/layout.js';
import { printable } from '../../../../src/view/core/text/printable.js';
import { tell } from '../../../../src/view/core/text/tell.js';
import { OBSTACLE_MESSAGES, type ObstacleMessages } from './ObstacleMessages.js';
import { RENDU_MESSAGES, type RenduMessages } from './RenduMessages.js';

/** A tool sums up at the end of what it prints. */
const DETAIL_LINES = 80;

/** Tells how a rendu gets on, on standard error, and what it has made, on standard output. */
@injectable()
export class RenduView implements RenduObserver {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(RENDU_MESSAGES) private readonly messages: RenduMessages,
    @inject(OBSTACLE_MESSAGES) private readonly obstacles: ObstacleMessages,
  ) {}

  public started(step: RenduStep): void {
    this.terminal.printError([this.messages.steps[step]]);
  }

  public notGenerated(): void {
    this.terminal.printError([this.messages.notGenerated]);
  }

  public behind(commits: number): void {
    this.terminal.printError([this.messages.behind(commits)]);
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
    const text: string = tell(this.obstacles, obstacle, undefined);
    this.terminal.printError([...shown, ...text.split('\n').map(printable)]);
  }

  /** What a teacher will note. */
  public showWarnings(warnings: readonly string[]): void {
    if (warnings.length > 0)
      this.terminal.printError([this.messages.warnings, ...warnings.map((line) => `  ${line}`)]);
  }

  /** Each file that is handed in, and where it comes from. `project` is the folder of one that is not at the root. */
  public showDelivery(
    { week, authors }: RenduRequest,
    { sources, files, signed }: Delivery,
    project: string,
  ): void {
    const { origins, made } = this.messages;
    // The figures of an earlier week take one line.
    const shown = ({ path, origin }: Delivery['files'][number]): string => {
      const figures = `${Week.ofFile(path)?.figures ?? week.figures}/`;
      return origin.kind !== 'copied' && path.startsWith(figures) ? figures : path;
    };
    const rows = new Map([[sources.folder || './', this.messages.sources(sources.count)]]);
    for (const file of files) {
      const origin: string = tell(origins, file.origin, undefined);
      rows.set(
        printable(shown(file)),
        printable(origin) + (file.path === signed ? this.messages.signed : ''),
      );
    }
    if (authors !== null && signed === null) this.terminal.printError([this.messages.notSigned]);
    this.terminal.print([made(week, project === '' ? null : printable(project)), ...glossary([...rows])]);
  }

  /** What a rendu of this very project has, and leaves out. */
  public showScope({ game, step, notes }: RenduRequest, archive: string | null, hasSteps: boolean): void {
    const sentences = [
      this.messages.onlyGame(game.name),
      ...(step === null ? [] : [this.messages.onlyStep(step.number, step.sources.length)]),
      ...(step === null && game.others.length > 0 ? [this.messages.leftOut(game.others)] : []),
      ...(step === null && hasSteps ? [this.messages.tryStep] : []),
      ...(notes === null ? [this.messages.noNotes] : []),
    ];
    this.terminal.print([
      ...sentences.flatMap((sentence) => wrap(sentence)),
      ...(archive === null ? [] : [this.messages.archived(printable(archive))]),
    ]);
  }

  public showHowToPush(command: string): void {
    this.terminal.print([this.messages.howToPush(printable(command))]);
  }
}

function detailsOf(obstacle: Obstacle): readonly string[] {
  if ('paths' in obstacle) return obstacle.paths;
  return 'output' in obstacle ? stripVTControlCharacters(obstacle.output).trim().split(/\r?\n/) : [];
}
