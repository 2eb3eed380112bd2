const DECLARATION = /^export (?:abstract |async )?(?:class|interface|enum|type|function|const) (\w+)/gm;
const NAME_AND_MEMBER = /^(\w+)(?:\.(\w+))?(?:[(<].*)?$/;

/** What a set of files offers to be named in a page: their paths, and what their code exports. */
export class Inventory {
  private readonly paths: readonly string[];
  private readonly exports: readonly Readonly<{ name: string; code: string }>[];

  public constructor(paths: readonly string[], read: (path: string) => string) {
    this.paths = paths.map((path) => `/${path}/`);
    this.exports = paths
      .filter((path) => path.endsWith('.ts'))
      .map(read)
      .flatMap((code) => Array.from(code.matchAll(DECLARATION), ([, name = '']) => ({ name, code })));
  }

  /** For a file or a folder, from the project's root. */
  public hasPath(path: string): boolean {
    return this.paths.some((known) => known.startsWith(`/${path.replace(/\/$/, '')}/`));
  }

  /** For what stands in backticks: `Board`, `Board.attack()`, `Board.ts`, `phases/`, `src/model/Board.ts:12`. */
  public hasName(words: string): boolean {
    const [, name, member = ''] = NAME_AND_MEMBER.exec(words) ?? [];
    const uses = new RegExp(`\\b${member}\\b`);
    if (this.exports.some((known) => known.name === name && uses.test(known.code))) return true;
    const path = `/${words.replace(/^(\.{1,2}\/)+|\/$|:\d+$/g, '')}/`;
    return /[./]/.test(words) && this.paths.some((known) => known.includes(path));
  }
}
