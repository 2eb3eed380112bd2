import { posix } from 'node:path';
import type { FileTree, Texts } from './FileTree.js';
import { NOT_OURS, PLANTUML, type SortedFiles } from './sortFiles.js';

const TEXT = /\.(md|markdown|txt)$/i;
const BINARY = /\.(png|jpe?g|gif|svg|webp|pdf|docx?|odt)$/i;

/** What a reader may be shown of a project: its code, its tests, its documents and its pictures. No hidden file is. */
export class ProjectFiles {
  private readonly storedPaths = new Map(this.tree.paths.map((path) => [path.normalize(), path]));

  private constructor(
    private readonly tree: FileTree,
    private readonly texts: Texts,
    private readonly binaries: ReadonlySet<string>,
    public readonly tests: readonly string[],
  ) {}

  public static async of(tree: FileTree, { sources, tests }: SortedFiles): Promise<ProjectFiles> {
    const own = tree.paths.filter((path) => !NOT_OURS.test(path));
    const texts = await tree.skim([
      ...sources,
      ...tests,
      ...own.filter((path) => TEXT.test(path) || PLANTUML.test(path)),
    ]);
    const binaries = new Set(own.filter((path) => BINARY.test(path)));
    return new ProjectFiles(
      tree,
      texts,
      binaries,
      tests.filter((path) => texts.has(path)),
    );
  }

  public has(path: string): boolean {
    return this.texts.has(this.storedAs(path)) || this.binaries.has(this.storedAs(path));
  }

  public text(path: string): string {
    return this.texts.get(this.storedAs(path))?.replace(/\r\n?/g, '\n') ?? '';
  }

  /** To be shown: a tab is four spaces. */
  public lines(path: string): string[] {
    return this.text(path).replaceAll('\t', '    ').trimEnd().split('\n');
  }

  public bytes(path: string): Promise<Uint8Array> {
    return this.tree.bytes(this.storedAs(path));
  }

  /** The texts that stand directly in a folder, in order. */
  public list(folder: string, extension: string): string[] {
    return [...this.texts.keys()]
      .filter((path) => posix.dirname(path) === folder && path.endsWith(extension))
      .sort();
  }

  /** A Mac may save the accent of a file's name apart from its letter. The model and the links have them joined. */
  private storedAs(path: string): string {
    return this.storedPaths.get(path.normalize()) ?? path;
  }
}

export function isBinary(path: string): boolean {
  return BINARY.test(path);
}
