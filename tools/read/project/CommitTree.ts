import { decodeText } from '../../../src/storage/core/decodeText.js';
import type { ImportAliases } from '../code/readSources.js';
import type { Entry, Repository } from '../git/Repository.js';
import { ReadError, type ReadFailure } from '../ReadError.js';
import type { FileTree, Texts } from './FileTree.js';

/** In mebibytes. They bound the memory that any repository can take. */
const LIMITS = { file: 1, total: 16 };
const MEBIBYTE = 1024 * 1024;
const SYMBOLIC_LINK = 0o120000;

type Loaded = Readonly<{ texts: Texts; failures: readonly ReadFailure[] }>;

/** The files of one commit, read from git's objects: nothing is checked out. */
export class CommitTree implements FileTree {
  public readonly paths: readonly string[];
  public readonly links: readonly string[];
  private readonly files: ReadonlyMap<string, Entry>;
  /** Each reading starts git twice, and several readers ask for the same files. */
  private readonly known = new Map<string, string>();

  private constructor(
    private readonly repository: Repository,
    entries: readonly Entry[],
  ) {
    const files = entries.filter(({ mode }) => mode !== SYMBOLIC_LINK);
    this.files = new Map(files.map((entry) => [entry.path, entry]));
    this.paths = [...this.files.keys()];
    this.links = entries.filter(({ mode }) => mode === SYMBOLIC_LINK).map(({ path }) => path);
  }

  public static async of(repository: Repository, commit: string): Promise<CommitTree> {
    return new CommitTree(repository, await repository.entriesOf(commit));
  }

  public entry(path: string): Entry | undefined {
    return this.files.get(path);
  }

  public async read(paths: readonly string[]): Promise<Texts> {
    const { texts, failures } = await this.load(paths);
    if (failures[0] !== undefined) throw new ReadError(failures[0]);
    return texts;
  }

  public async skim(paths: readonly string[]): Promise<Texts> {
    try {
      return (await this.load(paths)).texts;
    } catch (error) {
      // Some versions of git give up at the first file that a partial clone lacks.
      if (error instanceof ReadError) return new Map();
      throw error;
    }
  }

  /** In bytes, and `NaN` for a file that the repository lacks. */
  public async sizeOf(path: string): Promise<number> {
    const entry = this.files.get(path);
    const [size = NaN] = await this.repository.sizesOf(entry ? [entry] : []);
    return size;
  }

  public async bytes(path: string): Promise<Uint8Array> {
    const entry = this.files.get(path);
    const [file] = await this.repository.contentsOf(entry ? [entry] : []);
    return file?.content ?? new Uint8Array();
  }

  /** Those of the commit's own tsconfig.json: no file of this machine is read. */
  public async aliases(): Promise<ImportAliases> {
    if (!this.files.has('tsconfig.json')) return {};
    const configs = await this.read(this.paths.filter((path) => /^tsconfig[^/]*\.json$/.test(path)));
    const { importAliases } = await import('../code/importAliases.js'); // It brings the compiler along.
    return importAliases('/', (path) => configs.get(path.slice(1)));
  }

  private async load(paths: readonly string[]): Promise<Loaded> {
    const entries = paths
      .filter((path) => !this.known.has(path))
      .flatMap((path) => this.files.get(path) ?? []);
    const sizes = await this.repository.sizesOf(entries);
    const readable: Entry[] = [];
    const failures: ReadFailure[] = [];
    let total = 0;
    for (const [index, entry] of entries.entries()) {
      const { path } = entry;
      const size = (sizes[index] ?? NaN) / MEBIBYTE;
      if (Number.isNaN(size)) failures.push({ kind: 'not-fetched', path });
      else if (size > LIMITS.file || total + size > LIMITS.total)
        failures.push({ kind: 'too-large', path, ...LIMITS });
      else {
        readable.push(entry);
        total += size;
      }
    }
    const files = await this.repository.contentsOf(readable);
    for (const { path, content } of files) this.known.set(path, decodeText(content));
    const read = paths.filter((path) => this.known.has(path));
    return { texts: new Map(read.map((path) => [path, this.known.get(path) ?? ''])), failures };
  }
}
