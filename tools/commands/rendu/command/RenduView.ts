import { inject, injectable } from 'inversify';
import { stripVTControlCharacters } from 'node:util';
import { type Terminal, TERMINAL } from '../../../../src/view/core/Terminal.js';
import { glossary, wrap } from '../../../../src/view/core/text/layout.js';
import { printable } from '../../../../src/view/core/text/printable.js';
import { tell } from '../../../../src/view/core/text/tell.js';
import { Week } from '../../../read/project/Week.js';
import type { Step } from '../../../read/steps/Step.js';
import type { Shortfall } from '../archive/Shortfall.js';
import type { Delivery, HandedFile } from '../files/HandedFile.js';
import type { Obstacle } from '../RenduError.js';
import type { RenduObserver, RenduStep } from '../RenduObserver.js';
import type { RenduRequest } from '../RenduRequest.js';
import { OBSTACLE_MESSAGES, type ObstacleMessages } from './ObstacleMessages.js';
import { RENDU_MESSAGES, type RenduMessages } from './RenduMessages.js';
import { SHORTFALL_MESSAGES, type ShortfallMessages } from './ShortfallMessages.js';

/** A tool sums up at the end of what it prints. */
const DETAIL_LINES = 80;

/** Tells how a rendu gets on, on standard error, and what it has made, on standard output. */
@injectable()
export class RenduView implements RenduObserver {
  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(RENDU_MESSAGES) private readonly messages: RenduMessages,
    @inject(OBSTACLE_MESSAGES) private readonly obstacles: ObstacleMessages,
    @inject(SHORTFALL_MESSAGES) private readonly shortfalls: ShortfallMessages,
  ) {}

  public started(step: RenduStep): void {
    this.terminal.printError([this.messages.steps[step]]);
  }

  public fellShort(shortfall: Shortfall): void {
    const text: string = tell(this.shortfalls, shortfall, undefined);
    this.terminal.printError([printable(text)]);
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
  public showDelivery({ week, authors }: RenduRequest, { sources, files }: Delivery, project: string): void {
    const { origins, made } = this.messages;
    // The sheets take one line, and so do the figures of a step or of an earlier week.
    const shown = ({ path, origin, title }: HandedFile): string => {
      const { figures, sheets } = Week.ofFile(path) ?? week;
      const folder = `${title === undefined ? figures : sheets}/`;
      return origin.kind !== 'copied' && path.startsWith(folder) ? folder : path;
    };
    const rows = new Map([[sources.folder || './', this.messages.sources(sources.count)]]);
    for (const file of files) {
      const origin: string = tell(origins, file.origin, undefined);
      const additions = (file.additions ?? []).map((addition) => this.messages.additions[addition]);
      rows.set(printable(shown(file)), [printable(origin), ...additions].join(', '));
    }
    const isSigned = files.some(({ additions }) => additions?.includes('authors'));
    if (authors !== null && !isSigned) this.terminal.printError([this.messages.notSigned]);
    this.terminal.print([made(week, project === '' ? null : printable(project)), ...glossary([...rows])]);
  }

  /** It goes without saying for a diagram that was generated. */
  public showAgreement({ diagrams }: Delivery, lines: readonly string[]): void {
    const kind = diagrams[0]?.origin.kind;
    if (kind === 'own' || kind === 'copied') this.terminal.print(lines);
  }

  public showStep({ number, game }: Step, { notes }: RenduRequest): void {
    const sentences = [
      this.messages.onlyStep(number, game),
      ...(notes === null ? [this.messages.noNotes] : []),
    ];
    this.terminal.print(sentences.flatMap((sentence) => wrap(sentence)));
  }

  public showArchive(path: string): void {
    this.terminal.print([this.messages.archived(printable(path))]);
  }

  public showHowToPush(command: string): void {
    this.terminal.print([this.messages.howToPush(printable(command))]);
  }
}

function detailsOf(obstacle: Obstacle): readonly string[] {
  if ('paths' in obstacle) return obstacle.paths;
  return 'output' in obstacle ? stripVTControlCharacters(obstacle.output).trim().split(/\r?\n/) : [];
}
