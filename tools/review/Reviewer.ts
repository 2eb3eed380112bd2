import { inject, injectable } from 'inversify';
import { tell } from '../../src/view/core/text/tell.js';
import { compareDiagram } from '../compare/compareDiagram.js';
import { RENDU_MESSAGES, type RenduMessages } from '../rendu/command/RenduMessages.js';
import { type Ref, Repository } from '../rendu/git/Repository.js';
import { Snapshot } from '../rendu/git/Snapshot.js';
import { RenduError } from '../rendu/RenduError.js';
import { Week } from '../rendu/Week.js';
import { isFinal, WeeklyFiles, weekNamedBy } from '../rendu/WeeklyFiles.js';
import { FailureExplainer } from '../uml/command/FailureExplainer.js';
import { UML_MESSAGES, type UmlMessages } from '../uml/command/UmlMessages.js';
import { missingParts } from './missingParts.js';
import type { RenduReview, TeamReview } from './Review.js';
import { REVIEW_MESSAGES, type ReviewMessages } from './ReviewMessages.js';

const RENDU = /rendu|semaine|week|^final/i;
const WEEKLY = ['diagram', 'report'] as const;
const NO_TEXT = /\.(pdf|docx|odt)$/i;

/** Gathers the facts of rendus. What fails is noted, and the rest is still read. */
@injectable()
export class Reviewer {
  public constructor(
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(REVIEW_MESSAGES) private readonly messages: ReviewMessages,
    @inject(RENDU_MESSAGES) private readonly renduMessages: RenduMessages,
    @inject(UML_MESSAGES) private readonly umlMessages: UmlMessages,
  ) {}

  public async team(team: string, folder: string, signal: AbortSignal): Promise<TeamReview> {
    const repository = Repository.readOnly(folder, signal);
    const problems: string[] = [];
    const refs = await this.attempt(problems, () => repository.refs());
    if (refs?.length === 0) problems.push(this.messages.noCommit);
    const rendus = [];
    for (const ref of handedIn(refs ?? []))
      rendus.push(await this.attempt(problems, () => this.rendu(repository, ref)));
    return { team, rendus: rendus.filter((rendu) => rendu !== null), problems };
  }

  public async rendu(repository: Repository, { name, commit, date }: Ref): Promise<RenduReview> {
    const snapshot = await Snapshot.of(repository, commit);
    const files = new WeeklyFiles(snapshot.paths);
    const week = new Week(weekNamedBy(name) ?? files.lastWeek());
    const isLast = isFinal(name) || weekNamedBy(name) === null;
    const [diagram, report] = WEEKLY.map((kind) => files.ofRendu(kind, week.number, isLast));
    const earlierFiles = week
      .earlier()
      .flatMap((earlier) =>
        WEEKLY.map((kind) => [earlier[kind], files.ofWeek(kind, earlier.number)] as const),
      );
    const layout: readonly (readonly [string, string | undefined])[] = [
      [week.branch, RENDU.test(name) ? name : undefined],
      ['src/', snapshot.paths.find((path) => /^src\//i.test(path))?.slice(0, 4)],
      ['README.md', snapshot.paths.find((path) => /^readme(\.\w+)?$/i.test(path))],
      ['.gitignore', snapshot.paths.find((path) => path === '.gitignore')],
      ...earlierFiles,
      [week.diagram, diagram],
      [week.report, report],
    ];

    const problems: string[] = [];
    const code = await this.attempt(problems, () => snapshot.code());
    problems.push(...(code?.unread.map((path) => this.umlMessages.leftOut(path)) ?? []));
    if (code?.model.types.length === 0)
      problems.push(this.renduMessages.obstacles['no-code']({ kind: 'no-code' }, undefined));
    const read = async <Facts extends object>(
      file: string | undefined,
      study: (text: string, file: string) => Facts | null,
    ): Promise<(Facts & { file: string }) | null> => {
      if (file !== undefined && NO_TEXT.test(file)) problems.push(this.messages.noText(file));
      if (file === undefined || NO_TEXT.test(file)) return null;
      const facts = await this.attempt(problems, async () => study(await snapshot.text(file), file));
      return facts && { file, ...facts };
    };
    return {
      branch: name,
      week: week.number,
      date,
      lacks: layout.filter(([, found]) => found === undefined).map(([expected]) => expected),
      renamed: layout.flatMap(([expected, found = expected]) =>
        found === expected ? [] : [{ found, expected }],
      ),
      size: code && { files: code.sources.length, lines: code.lines, types: code.model.types.length },
      diagram: await read(diagram, (text, file) => code && compareDiagram(file, text, code)),
      report: await read(report, (text) => ({ missingParts: missingParts(text) })),
      problems,
    };
  }

  private async attempt<Result>(problems: string[], action: () => Promise<Result>): Promise<Result | null> {
    try {
      return await this.failures.attempt('', action);
    } catch (error) {
      if (!(error instanceof Error) || error.name === 'AbortError') throw error;
      if (!(error instanceof RenduError)) problems.push(...error.message.split('\n'));
      else if (error.obstacle.kind === 'git-failed')
        problems.push(this.messages.gitFailed(error.obstacle.output.trim().replace(/\s+/g, ' ')));
      else problems.push(tell(this.renduMessages.obstacles, error.obstacle, undefined));
      return null;
    }
  }
}

/** Of a branch's local and remote copies, the latest. A repository with no rendu is read on its current branch. */
function handedIn(refs: readonly Ref[]): Ref[] {
  const latestFirst = refs.toSorted((left, right) => Date.parse(right.date) - Date.parse(left.date));
  const named = latestFirst.filter(({ name }) => RENDU.test(name));
  const rendus = named.filter((ref) => ref === named.find(({ name }) => name === ref.name));
  if (rendus.length === 0) return [...refs.filter(({ isCurrent }) => isCurrent), ...latestFirst].slice(0, 1);
  return rendus.sort((left, right) => (weekNamedBy(left.name) ?? 100) - (weekNamedBy(right.name) ?? 100));
}
