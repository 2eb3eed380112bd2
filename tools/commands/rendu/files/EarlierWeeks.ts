import type { Repository } from '../../../read/git/Repository.js';
import type { CommitTree } from '../../../read/project/CommitTree.js';
import { Project } from '../../../read/project/Project.js';
import type { Rendu } from '../../../read/project/Rendus.js';
import { Week, WEEKLY_KINDS, type WeeklyKind } from '../../../read/project/Week.js';
import { figuresOf } from '../report/FrozenReport.js';
import { copiesOf } from './copiesOf.js';
import type { HandedFile } from './HandedFile.js';

/** An earlier rendu. Since it was made, the student has `changed` files on their own branch, and `corrected` some on its. */
type Source = Readonly<{
  rendu: Rendu;
  project: Project<CommitTree>;
  changed: ReadonlySet<string>;
  corrected: readonly string[];
}>;

/**
 * The files of the earlier weeks. A week comes from its own rendu or, if that was deleted, from the latest one that
 * carried it. What the student has corrected since has the last word.
 */
export class EarlierWeeks {
  private constructor(
    private readonly current: Project<CommitTree>,
    private readonly sources: readonly Source[],
  ) {}

  public static async of(
    repository: Repository,
    current: Project<CommitTree>,
    rendus: readonly Rendu[],
  ): Promise<EarlierWeeks> {
    const sources: Source[] = [];
    for (const rendu of rendus) {
      // The project may have been in another folder then: all that is in this one is newer.
      const folder = rendu.folder ?? repository.folder;
      const there = repository.inFolder(folder);
      const project = await Project.inCommit(there, rendu.commit);
      const corrected = await there.correctedOn(rendu.commit);
      const changed =
        folder === repository.folder ? await repository.changedSince(rendu.commit) : current.files.paths;
      sources.push({ rendu, project, changed: new Set(changed), corrected });
    }
    return new EarlierWeeks(current, sources);
  }

  public async filesOf(week: Week): Promise<HandedFile[]> {
    const isOfWeek = (path: string): boolean => Week.ofFile(path)?.number === week.number;
    const source =
      this.sources.find(({ rendu }) => rendu.week === week.number) ??
      this.sources.findLast(({ project }) => project.files.paths.some(isOfWeek));
    const files = source ? this.carried(source, source.project.files.paths.filter(isOfWeek)) : [];
    for (const kind of WEEKLY_KINDS) files.push(...(await this.latest(kind, week, source)));
    for (const later of this.sources.filter(({ rendu }) => (rendu.week ?? 0) > week.number))
      files.push(...this.carried(later, later.corrected.filter(isOfWeek)));
    return [...new Map(files.map((file) => [file.path, file])).values()];
  }

  private async latest(kind: WeeklyKind, week: Week, source: Source | undefined): Promise<HandedFile[]> {
    const own = only(await this.current.find(kind, week, 'week'));
    const reach = source?.rendu.week === week.number ? 'any' : 'week';
    const handed = only((await source?.project.find(kind, week, reach)) ?? []);
    if (source === undefined || handed === undefined || (own !== undefined && source.changed.has(own))) {
      const copies = own === undefined ? [] : await copiesOf(this.current, kind, own, week);
      return copies.filter(({ path }) => path === own || this.current.files.entry(path) === undefined);
    }

    const copies = await copiesOf(source.project, kind, handed, week);
    const figures =
      kind === 'report' && copies[0]?.path === handed ? await figuresOf(source.project, handed) : [];
    const lost = figures.filter((path) => this.current.files.entry(path) === undefined);
    return [...copies.flatMap((copy) => this.from(source, copy)), ...this.carried(source, lost)];
  }

  private carried(source: Source, paths: readonly string[]): HandedFile[] {
    return paths.flatMap((path) => {
      const content = source.project.files.entry(path);
      return content === undefined ? [] : this.from(source, { path, content });
    });
  }

  private from({ rendu, changed }: Source, { path, content }: Omit<HandedFile, 'origin'>): HandedFile[] {
    const own = this.current.files.entry(path);
    const isSame = typeof content !== 'string' && content.id === own?.id;
    if (own !== undefined && (isSame || changed.has(path)))
      return [{ path, origin: { kind: 'own' }, content: own }];
    return [{ path, origin: { kind: 'carried', branch: rendu.remote + rendu.name }, content }];
  }
}

function only(paths: readonly string[]): string | undefined {
  return paths.length === 1 ? paths[0] : undefined;
}
