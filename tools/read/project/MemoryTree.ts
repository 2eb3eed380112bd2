import type { ImportAliases } from '../code/readSources.js';
import type { FileTree, Texts } from './FileTree.js';

/** Files that are on no disk, such as those of a step. */
export class MemoryTree implements FileTree {
  public readonly paths: readonly string[];
  public readonly links: readonly string[] = [];

  public constructor(private readonly texts: Texts) {
    this.paths = [...texts.keys()];
  }

  public read(paths: readonly string[]): Promise<Texts> {
    const wanted = new Set(paths);
    return Promise.resolve(new Map([...this.texts].filter(([path]) => wanted.has(path))));
  }

  public skim(paths: readonly string[]): Promise<Texts> {
    return this.read(paths);
  }

  public bytes(path: string): Promise<Uint8Array> {
    return Promise.resolve(Buffer.from(this.texts.get(path) ?? ''));
  }

  public aliases(): Promise<ImportAliases> {
    return Promise.resolve({});
  }
}
