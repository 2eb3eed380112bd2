/** The main game bears the name of the package, and so of the command and its entry point. */
const PACKAGE = 'pookemon';
const ENTRY_POINT = /(^|\/)entries\/pookemon\.[^/]+$/;
const MAIN_REPORT = 'rapports/rapport.md';

/** The word that names a game in a command: `pookemon play uno`, `npm start -- uno`, `--game uno`. */
const GAME_ARGUMENT = /(?<=\b(?:pookemon|play|rules|simulate|tournament) |--game[ =]|\bstart -- )[\w-]+/g;

/** The game that is handed in, among those of the catalogue. It knows which files are the other games'. */
export class GameChoice {
  public readonly others: readonly string[];
  public readonly report: string;
  public readonly diagram: string;

  public constructor(
    public readonly name: string,
    private readonly catalogue: readonly string[],
  ) {
    this.others = catalogue.filter((game) => game !== name);
    this.report = name === PACKAGE ? MAIN_REPORT : `rapports/${name}.md`;
    this.diagram = `uml/${name}/classes.puml`;
  }

  public owns(path: string): boolean {
    return this.ownerOf(path) === this.name;
  }

  public leavesOut(path: string): boolean {
    return this.others.includes(this.ownerOf(path) ?? this.name);
  }

  public isForAnotherGame(command: string): boolean {
    return (command.match(GAME_ARGUMENT) ?? []).some((word) => this.others.includes(word));
  }

  private ownerOf(path: string): string | undefined {
    if (path === MAIN_REPORT) return PACKAGE;
    if (ENTRY_POINT.test(path)) return undefined;
    const folders = path.split('/');
    const file = folders.pop() ?? '';
    const [longestName] = this.catalogue
      .filter((game) => isNamedAfter(game, file))
      .sort((left, right) => right.length - left.length);
    return folders.find((folder) => this.catalogue.includes(folder)) ?? longestName;
  }
}

/** `uno.md`, `uno-rules.md` and `unoPhases.test.ts` are UNO's; `unordered.ts` is not. */
function isNamedAfter(game: string, file: string): boolean {
  return file.startsWith(game) && !/^\p{Ll}/u.test(file.slice(game.length));
}
