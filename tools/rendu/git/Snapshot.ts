import { decodeText } from '../../../src/storage/core/decodeText.js';
import { type Code, readCode } from '../../source/readCode.js';
import type { ImportAliases } from '../../source/readSources.js';
import { sortFiles } from '../../source/sortFiles.js';
import { RenduError } from '../RenduError.js';
import type { Entry, Repository } from './Repository.js';

/** In mebibytes. They bound the memory that any repository can take. */
const LIMITS = { file: 1, total: 16 };
const MEBIBYTE = 1024 * 1024;
const SYMBOLIC_LINK = 0o120000;

/** The files of one commit, read from git's objects: nothing is checked out. */
export class Snapshot {
  public readonly paths: readonly string[] = this.entries.map(({ path }) => path);

  private constructor(
    private readonly repository: Repository,
    private readonly entries: readonly Entry[],
  ) {}

  public static async of(repository: Repository, commit: string): Promise<Snapshot> {
    const entries = (await repository.entriesOf(commit)).filter(({ mode }) => mode !== SYMBOLIC_LINK);
    return new Snapshot(repository, entries);
  }

  /** The program in `src/` or, if there is no such folder, anywhere. */
  public async code(): Promise<Code & Readonly<{ lines: number }>> {
    const inSrc = this.paths.filter((path) => path.startsWith('src/'));
    const files = { ...sortFiles(inSrc.length > 0 ? inSrc : this.paths), tests: sortFiles(this.paths).tests };
    const sources = await this.texts(files.sources);
    const lines = Object.values(sources).reduce((sum, text) => sum + (text.match(/\S.*/g)?.length ?? 0), 0);
    return { ...files, lines, model: await readCode(sources, await this.aliases()) };
  }

  public async text(path: string): Promise<string> {
    return (await this.texts([path]))[path] ?? '';
  }

  /** Those of the commit's own tsconfig.json: no file of this machine is read. */
  private async aliases(): Promise<ImportAliases> {
    if (!this.paths.includes('tsconfig.json')) return {};
    const configs = await this.texts(this.paths.filter((path) => /^tsconfig[^/]*\.json$/.test(path)));
    const { importAliases } = await import('../../source/importAliases.js'); // It brings the compiler along.
    return importAliases('/', (path) => configs[path.slice(1)]);
  }

  private async texts(paths: readonly string[]): Promise<Record<string, string>> {
    const wanted = new Set(paths);
    const entries = this.entries.filter(({ path }) => wanted.has(path));
    const sizes = await this.repository.sizesOf(entries);
    let total = 0;
    for (const [index, { path }] of entries.entries()) {
      const size = (sizes[index] ?? NaN) / MEBIBYTE;
      total += size;
      if (Number.isNaN(size)) throw new RenduError({ kind: 'not-fetched', path });
      if (size > LIMITS.file || total > LIMITS.total)
        throw new RenduError({ kind: 'too-large', path, ...LIMITS });
    }
    const files = await this.repository.contentsOf(entries);
    return Object.fromEntries(files.map(({ path, content }) => [path, decodeText(content)]));
  }
}
