import { inject, injectable } from 'inversify';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { ExitCode, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { printable } from '../../../src/view/core/text/printable.js';
import type { Call } from '../cli/Call.js';
import type { Command } from '../cli/Command.js';
import type { Syntax } from '../cli/Syntax.js';
import { ProgressBar } from '../cli/ProgressBar.js';
import { untilInterrupted } from '../cli/untilInterrupted.js';
import { GeneratedFolder } from '../files/GeneratedFolder.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import type { TeamReview } from './Review.js';
import { Reviewer } from './Reviewer.js';
import { REVIEW_MESSAGES, type ReviewMessages } from './ReviewMessages.js';
import { ReviewView } from './ReviewView.js';

@injectable()
export class ReviewCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(Reviewer) private readonly reviewer: Reviewer,
    @inject(ReviewView) private readonly view: ReviewView,
    @inject(ProgressBar) private readonly progress: ProgressBar,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(REVIEW_MESSAGES) private readonly messages: ReviewMessages,
  ) {
    const options = [
      { name: 'out', value: 'DIR', about: messages.options.out },
      { name: 'json', value: null, about: messages.options.json },
    ];
    this.syntax = { summary: messages.summary, operand: 'REPO...', options };
  }

  public async run(call: Call): Promise<ExitCode> {
    if (call.operands.length === 0) throw wrongCall(this.messages.noRepository);
    const folders = [...new Set(call.operands.flatMap(repositoriesIn))];
    const teams = await untilInterrupted((signal) => this.review(folders, signal));
    if (teams === null) return ExitCode.Interrupted;
    this.terminal.print(call.has('json') ? [JSON.stringify({ teams })] : this.view.lines(teams));
    const out = call.text('out');
    if (out !== undefined) await this.write(out, teams);
    return teams.every(lacksNothing) ? ExitCode.Done : ExitCode.Failed;
  }

  /** One at a time, and only the facts are kept: memory does not grow with the class. */
  private async review(folders: readonly string[], signal: AbortSignal): Promise<TeamReview[] | null> {
    const names = folders.map((folder) => basename(resolve(folder)));
    const areDistinct = new Set(names).size === names.length;
    const teams: TeamReview[] = [];
    this.progress.start(folders.length);
    try {
      for (const folder of folders) {
        const name = areDistinct ? basename(resolve(folder)) : folder;
        teams.push(await this.reviewer.team(name, folder, signal));
        this.progress.advance(1);
      }
      return teams;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      this.progress.stop();
    }
  }

  /** A table in which the teacher has written marks is never replaced. */
  private async write(out: string, teams: readonly TeamReview[]): Promise<void> {
    await this.failures.attempt(out, () => {
      new GeneratedFolder(out, 'review').write(this.view.files(teams));
    });
    this.terminal.printError([this.messages.written(printable(out))]);
  }
}

/** A folder of repositories stands for all its folders, since a shell of Windows does not expand `*`. */
function repositoriesIn(folder: string): string[] {
  const isRepository = (path: string): boolean =>
    ['.git', 'HEAD'].some((mark) => existsSync(join(path, mark)));
  try {
    const inside = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
      .map(({ name }) => join(folder, name))
      .filter((path) => !existsSync(join(path, '.review')));
    return !isRepository(folder) && inside.some(isRepository) ? inside.sort() : [folder];
  } catch {
    return [folder]; // Git will say what is wrong with it.
  }
}

function lacksNothing({ rendus, problems }: TeamReview): boolean {
  const faults = rendus.flatMap((rendu) => [rendu.lacks, rendu.problems, rendu.report?.missingParts ?? []]);
  return [problems, ...faults].every(({ length }) => length === 0);
}
