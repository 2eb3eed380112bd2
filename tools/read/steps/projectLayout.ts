// Where the project keeps what belongs to a game. Paths start at the project's root.
/** The main game bears the name of the package, and so of the command and its entry point. */
const MAIN_GAME = 'pookemon';
const MAIN_REPORT = 'rapports/rapport.md';

/** Mutation testing is about the main game's model, without bearing its name. */
const MUTATION_FILE = /^(stryker\.|scripts\/mutation)/;
const MUTATION_COMMAND = /\bnpm run mutation\b/;

const ENTRY_POINT = /(^|\/)entries\/pookemon\.[^/]+$/;

/** The word that names a game in a command: `pookemon play go`, `npm start -- go`, `--game go`. */
const GAME_ARGUMENT = /(?<=\b(?:pookemon|play|rules|simulate|tournament) |--game[ =]|\bstart -- )[\w-]+/g;
const PATH_ARGUMENT = /(?<= )(?:bench|examples|scenarios|src|tests)\/\S+/g;

export const IMAGE_FOLDER = 'docs/images';

export function reportPathOf(game: string): string {
  return game === MAIN_GAME ? MAIN_REPORT : `rapports/${game}.md`;
}

/** The picture of the diagram `chess/overview` is `chess-overview.svg`, in the folder of images. */
export function imageNameOf(diagram: string): string {
  return `${diagram.replace('/', '-')}.svg`;
}

/** The game that a folder on the path is named after, or else the file. Any other file is shared. */
export function gameOfFile(path: string, games: readonly string[]): string | undefined {
  if (path === MAIN_REPORT || MUTATION_FILE.test(path)) return MAIN_GAME;
  if (ENTRY_POINT.test(path)) return undefined;
  const folders = path.split('/');
  const file = folders.pop() ?? '';
  const [longestName] = games
    .filter((game) => isNamedAfter(game, file))
    .sort((left, right) => right.length - left.length);
  return folders.find((folder) => games.includes(folder)) ?? longestName;
}

export function needsEveryGame(path: string): boolean {
  return path.startsWith('tests/release/');
}

/** What only real-time games need: a turn-based game's rendu goes without it. */
export function isForRealTime(path: string): boolean {
  return path.split('/').includes('realtime') || path === 'docs/real-time.md';
}

/** The games that a command line names, or whose files it names. */
export function gamesOfCommand(command: string, games: readonly string[]): string[] {
  const named = (command.match(GAME_ARGUMENT) ?? []).filter((word) => games.includes(word));
  const owners = (command.match(PATH_ARGUMENT) ?? []).flatMap((path) => gameOfFile(path, games) ?? []);
  return [...named, ...owners, ...(MUTATION_COMMAND.test(command) ? [MAIN_GAME] : [])];
}

/** `go.md`, `go-rules.md` and `goPhases.test.ts` are named after go; `goal.ts` is not. */
function isNamedAfter(game: string, file: string): boolean {
  return file.startsWith(game) && !/^\p{Ll}/u.test(file.slice(game.length));
}
