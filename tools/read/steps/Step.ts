import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { reachable } from '../code/reachable.js';
import type { StepOutline } from './StepOutline.js';

/** The first one may stand behind a byte order mark. */
const IMPORT = /^\uFEFF?import (?:[^;]*? from )?'([^']+)';$/gm;

/** The files of a step, read from a project. Paths start at the project's root. */
export class Step {
  /** Its entry, and all that this imports, types included. */
  public readonly sources: readonly string[];

  public constructor(
    public readonly root: string,
    public readonly number: number,
    public readonly outline: StepOutline,
  ) {
    this.sources = this.closureOf(this.entry).sort();
  }

  public get entry(): string {
    return `src/${this.outline.entry}`;
  }

  public get game(): string {
    return this.outline.entry.split('/')[1] ?? '';
  }

  /** It runs in a browser, and not in a terminal. */
  public get isPage(): boolean {
    return this.entry.includes('/page/');
  }

  public get lineCount(): number {
    return this.sources.reduce((count, path) => count + this.text(path).split('\n').length - 1, 0);
  }

  /** Those that its tags name. */
  public get patterns(): string[] {
    return [...new Set(this.sources.flatMap((path) => this.text(path).match(/(?<=@pattern )\w+/g) ?? []))];
  }

  /** Every test that needs no source but the step's, with its helpers. */
  public tests(): string[] {
    const isAllowed = (path: string): boolean =>
      this.sources.includes(path) || (path.startsWith('tests/') && existsSync(join(this.root, path)));
    const suites = readdirSync(join(this.root, 'tests'), { recursive: true, encoding: 'utf8' })
      .map((name) => `tests/${name.replaceAll('\\', '/')}`)
      .filter((path) => path.endsWith('.test.ts'))
      .map((path) => this.closureOf(path, isAllowed))
      .filter((needed) => needed.every(isAllowed) && needed.some((path) => this.sources.includes(path)));
    return [...new Set(suites.flat())].filter((path) => path.startsWith('tests/')).sort();
  }

  /** The packages that its sources import. */
  public libraries(): string[] {
    const names = this.sources
      .flatMap((path) => this.importsOf(path))
      .filter((name) => !/^(\.|node:)/.test(name));
    return [...new Set(names.map((name) => name.replace(/\/.*/, '')))].sort();
  }

  public text(path: string): string {
    return readFileSync(join(this.root, path), 'utf8');
  }

  private closureOf(entry: string, isFollowed: (path: string) => boolean = () => true): string[] {
    const found = reachable([entry], (path) => {
      const relative = isFollowed(path) ? this.importsOf(path).filter((name) => name.startsWith('.')) : [];
      return relative.map((name) => posix.join(posix.dirname(path), name).replace(/\.js$/, '.ts'));
    });
    return [...found];
  }

  private importsOf(path: string): string[] {
    return [...this.text(path).matchAll(IMPORT)].map(([, name = '']) => name);
  }
}
