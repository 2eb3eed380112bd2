import type { ImportAliases } from '../code/readSources.js';

/** The text of each file, by its path. */
export type Texts = ReadonlyMap<string, string>;

/** The files of a project, wherever they are kept. Paths start at the project's folder. */
export interface FileTree {
  readonly paths: readonly string[];

  /** Symbolic links, which are never followed. */
  readonly links: readonly string[];

  /** It fails for a file that cannot be read. */
  read(paths: readonly string[]): Promise<Texts>;

  /** Those of these files that can be read. */
  skim(paths: readonly string[]): Promise<Texts>;

  bytes(path: string): Promise<Uint8Array>;

  /** How its tsconfig.json lets imports be written. */
  aliases(): Promise<ImportAliases>;
}
