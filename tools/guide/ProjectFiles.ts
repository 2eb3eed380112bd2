import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The files of the project. A path starts at its root, and is written with `/`. */
export class ProjectFiles {
  public constructor(
    public readonly root: string,
    private readonly read = (file: string): string => readFileSync(file, 'utf8'),
  ) {}

  public has(path: string): boolean {
    const file = join(this.root, path);
    return !path.split(/[\\/]/).includes('..') && existsSync(file) && statSync(file).isFile();
  }

  public text(path: string): string {
    return this.read(join(this.root, path)).replaceAll('\r\n', '\n');
  }

  public lines(path: string): string[] {
    return this.text(path).trimEnd().split('\n');
  }

  public bytes(path: string): Uint8Array {
    return readFileSync(join(this.root, path));
  }

  public tests(): string[] {
    const names = readdirSync(join(this.root, 'tests'), { recursive: true, encoding: 'utf8' });
    const paths = names.map((name) => `tests/${name.replaceAll('\\', '/')}`);
    return paths.filter((path) => path.endsWith('.test.ts') && this.has(path)).sort();
  }

  /** The paths of what stands directly in a folder, in order. */
  public list(folder: string, extension: string): string[] {
    const names = existsSync(join(this.root, folder)) ? readdirSync(join(this.root, folder)) : [];
    return names
      .filter((name) => name.endsWith(extension))
      .map((name) => `${folder}/${name}`)
      .sort();
  }
}
