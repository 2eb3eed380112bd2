const COMMENT = /\/\*[^]*?\*\/|\/\/ .*|`[\w.]+`/g;

/** A word with a capital, unlike an everyday one: `Board`, `MAX_HAND`, `chessLauncher`. */
const NAME = /\b[a-z]*[A-Z]\w*/g;

/** What a set of files offers to be named in a page: their paths, and the names in their code. */
export class Inventory {
  private readonly paths: readonly string[];
  private readonly names: ReadonlySet<string>;

  public constructor(paths: readonly string[], read: (path: string) => string) {
    this.paths = paths.map((path) => `/${path}/`);
    const code = paths.filter((path) => path.endsWith('.ts')).map((path) => read(path).replace(COMMENT, ''));
    this.names = new Set(code.flatMap((text) => text.match(NAME) ?? []));
  }

  /** For a file or a folder, from the project's root. */
  public hasPath(path: string): boolean {
    return this.paths.some((known) => known.startsWith(`/${path.replace(/\/$/, '')}/`));
  }

  /** For what stands in backticks: `Board`, `Board.attack()`, `Board.ts`, `phases/`, `model/Board.ts:12`. */
  public hasName(words: string): boolean {
    if (!/\/|\.(ts|js|json|md|puml)\b/.test(words)) return this.names.has(words.replace(/[.(<].*/, ''));
    const end = `/${words.replace(/^(\.{1,2}\/)+|\/$|:\d+$/g, '')}`;
    return this.paths.some((known) => known.includes(`${end}/`) || known.endsWith(`${end}.ts/`));
  }
}
