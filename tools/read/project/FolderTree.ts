import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ImportAliases } from '../code/readSources.js';
import type { FileTree, Texts } from './FileTree.js';
import { NOT_OURS } from './sortFiles.js';

export type FileReader = (file: string) => string;

/** The defence's site has a script, and copies of the project's documents: they are not the project's own. */
const SITE_MARK = '.soutenance';
const SITE_PARTS = ['files', 'pictures', 'soutenance.js'];

/** The files of a folder, as they are on the disk. */
export class FolderTree implements FileTree {
  public constructor(
    private readonly folder: string,
    private readonly readFile: FileReader,
    public readonly paths: readonly string[],
    public readonly links: readonly string[] = [],
  ) {}

  public static of(folder: string, readFile: FileReader): FolderTree {
    const paths: string[] = [];
    const links: string[] = [];
    const visit = (inside: string): void => {
      const entries = readdirSync(join(folder, inside), { withFileTypes: true });
      const isSite = entries.some(({ name }) => name === SITE_MARK);
      for (const entry of entries) {
        if (NOT_OURS.test(entry.name) || (isSite && SITE_PARTS.includes(entry.name))) continue;
        if (entry.isDirectory()) visit(`${inside}${entry.name}/`);
        else if (entry.isSymbolicLink()) links.push(inside + entry.name);
        else if (entry.isFile()) paths.push(inside + entry.name);
      }
    };
    visit('');
    return new FolderTree(folder, readFile, paths, links);
  }

  public read(paths: readonly string[]): Promise<Texts> {
    return Promise.resolve(new Map(paths.map((path) => [path, this.readFile(join(this.folder, path))])));
  }

  public skim(paths: readonly string[]): Promise<Texts> {
    const texts = new Map<string, string>();
    for (const path of paths) {
      try {
        texts.set(path, this.readFile(join(this.folder, path)));
      } catch {
        // Whoever needs this file reads it, and is told why not.
      }
    }
    return Promise.resolve(texts);
  }

  public bytes(path: string): Promise<Uint8Array> {
    return Promise.resolve(readFileSync(join(this.folder, path)));
  }

  public async aliases(): Promise<ImportAliases> {
    const { importAliases } = await import('../code/importAliases.js'); // It brings the compiler along.
    return importAliases(resolve(this.folder));
  }
}
