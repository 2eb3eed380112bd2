import { inject, injectable } from 'inversify';
import { posix } from 'node:path';
import { compareDiagram } from '../../find/compare/compareDiagram.js';
import { type Ref, Repository } from '../../read/git/Repository.js';
import type { Code } from '../../read/project/codeIn.js';
import { hasHeadings, isBlank, missingParts } from '../../read/project/missingParts.js';
import { Project } from '../../read/project/Project.js';
import { type Rendu, Rendus } from '../../read/project/Rendus.js';
import { DOCUMENT } from '../../read/project/ReportFinder.js';
import { Week, WEEKLY_KINDS, type WeeklyKind } from '../../read/project/Week.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';
import type { RenduReview, TeamReview } from './Review.js';
import { REVIEW_MESSAGES, type ReviewMessages } from './ReviewMessages.js';

/** What the course asks for, and what stands for it. */
type LayoutPart = Readonly<{ expected: string; found: string | undefined }>;

type Handed = Pick<Rendu, 'name' | 'week' | 'commit' | 'date' | 'folder'>;

/** Gathers the facts of rendus. What fails is noted, and the rest is still read. */
@injectable()
export class Reviewer {
  public constructor(
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(REVIEW_MESSAGES) private readonly messages: ReviewMessages,
    @inject(UML_MESSAGES) private readonly umlMessages: UmlMessages,
  ) {}

  public async team(team: string, folder: string, signal: AbortSignal): Promise<TeamReview> {
    const repository = Repository.readOnly(folder, signal);
    const problems: string[] = [];
    const refs = await this.attempt(problems, () => repository.refs());
    if (refs?.length === 0) problems.push(this.messages.noCommit);
    const { all, others } = new Rendus(refs ?? []);
    const rendus = [];
    for (const rendu of all.length > 0 ? all : standIn(refs ?? []))
      rendus.push(await this.attempt(problems, () => this.rendu(repository, rendu, all.length > 0)));
    return { team, rendus: rendus.filter((rendu) => rendu !== null), otherBranches: others, problems };
  }

  public async rendu(repository: Repository, rendu: Handed, isNamed = true): Promise<RenduReview> {
    const folder = await Project.folderOf(repository, rendu);
    const project = await Project.inCommit(repository.inFolder(folder), rendu.commit);
    const week = rendu.week === null ? project.lastWeek() : new Week(rendu.week);
    const problems: string[] = [];
    const find = async (kind: WeeklyKind): Promise<string | undefined> => {
      const [file, ...others] = await project.find(kind, week, rendu.week === null ? 'final' : 'any');
      if (file !== undefined && others.length > 0)
        problems.push(this.messages.ambiguous(file, others.join(', ')));
      return file;
    };
    const diagram = await find('diagram');
    const report = await find('report');
    const layout = [
      { expected: week.branch, found: isNamed ? rendu.name : undefined },
      ...(await layoutOf(project, week, await filesAbove(repository, folder, rendu.commit))),
      { expected: week.diagram, found: diagram },
      { expected: week.report, found: report },
    ];

    const code = await this.codeOf(project, problems);
    const read = async (
      file: string | undefined,
    ): Promise<Readonly<{ file: string; text: string }> | null> => {
      if (file !== undefined && DOCUMENT.test(file)) problems.push(this.messages.noText(file));
      if (file === undefined || DOCUMENT.test(file)) return null;
      return this.attempt(problems, async () => ({ file, text: await project.text(file) }));
    };
    const drawn = await read(diagram);
    const written = await read(report);
    return {
      branch: rendu.name,
      week: week.number,
      date: rendu.date,
      folder,
      lacks: layout.filter(({ found }) => found === undefined).map(({ expected }) => expected),
      renamed: layout.flatMap(({ expected, found = expected }) =>
        found === expected ? [] : [{ found, expected }],
      ),
      size: code && { files: code.sources.length, lines: code.lines, types: code.model.types.length },
      diagram: drawn && code && { file: drawn.file, ...compareDiagram(drawn.file, drawn.text, code) },
      report: written && reportFacts(written.file, written.text),
      problems,
    };
  }

  private async codeOf(project: Project, problems: string[]): Promise<Code | null> {
    const code = await this.attempt(problems, () => project.code());
    if (code === null) return null;
    problems.push(
      ...code.unread.map(this.umlMessages.leftOut),
      ...code.links.map(this.umlMessages.notFollowed),
    );
    if (code.model.types.length === 0) problems.push(this.umlMessages.noTypes(project.sourceFolder || '.'));
    return code;
  }

  private async attempt<Result>(problems: string[], action: () => Promise<Result>): Promise<Result | null> {
    try {
      return await this.failures.attempt('', action);
    } catch (error) {
      if (!(error instanceof Error) || error.name === 'AbortError') throw error;
      problems.push(...error.message.split('\n'));
      return null;
    }
  }
}

/** The names of the files in the folders around a project's: their README and their .gitignore are its own too. */
async function filesAbove(repository: Repository, folder: string, commit: string): Promise<string[]> {
  if (folder === '') return [];
  const entries = await repository.inFolder('').entriesOf(commit);
  const isAbove = (path: string): boolean => folder.startsWith(path.replace(/[^/]*$/, ''));
  return entries.filter(({ path }) => isAbove(path)).map(({ path }) => posix.basename(path));
}

/** All but the branch and the week's own files. */
async function layoutOf(project: Project, week: Week, above: readonly string[]): Promise<LayoutPart[]> {
  const paths = [...project.files.paths, ...above];
  const layout: LayoutPart[] = [
    { expected: 'src/', found: project.sourceFolder || undefined },
    { expected: 'README.md', found: paths.find((path) => /^readme(\.\w+)?$/i.test(path)) },
    { expected: '.gitignore', found: paths.find((path) => path === '.gitignore') },
  ];
  for (const earlier of week.earlier())
    for (const kind of WEEKLY_KINDS)
      layout.push({ expected: earlier[kind], found: (await project.find(kind, earlier, 'week'))[0] });
  return layout;
}

function reportFacts(file: string, text: string): RenduReview['report'] {
  const canBeTold = hasHeadings(text) || isBlank(text);
  return { file, hasHeadings: canBeTold, missingParts: canBeTold ? missingParts(text) : [] };
}

/** A repository with no rendu is read on its current branch, or else on its latest. */
function standIn(refs: readonly Ref[]): Rendu[] {
  const latestFirst = refs.toSorted((left, right) => Date.parse(right.date) - Date.parse(left.date));
  const ref = refs.find(({ isCurrent }) => isCurrent) ?? latestFirst[0];
  return ref === undefined ? [] : [{ ...ref, week: null }];
}
