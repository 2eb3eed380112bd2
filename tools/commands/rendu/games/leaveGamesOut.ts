import { posix } from 'node:path';
import type { Draft } from '../git/Draft.js';
import { README } from '../report/readmeNotice.js';
import { Week } from '../../../read/project/Week.js';
import type { GameChoice } from './GameChoice.js';
import { Inventory } from './Inventory.js';
import { PagePruner } from './PagePruner.js';
import { withOpeningOfGame } from './withOpeningOfGame.js';
import { withoutImports } from './withoutImports.js';
import { withoutScripts } from './withoutScripts.js';

/** The only shared modules that may import a game, or what only real-time games need. */
const MODULES = [
  'src/app/catalogue.ts',
  'index.ts',
  'tools/guide/guides.ts',
  'tools/commands/games/play/MatchStarter.ts',
];
const MANIFEST = 'package.json';

/** Removes the other games from a draft that holds these paths. Returns the files that it had to edit. */
export function leaveGamesOut(
  draft: Pick<Draft, 'has' | 'text' | 'write' | 'remove'>,
  paths: readonly string[],
  game: GameChoice,
): string[] {
  const living = paths.filter((path) => Week.ofFile(path) === null);
  const gone = living.filter((path) => game.leavesOut(path));
  const kept = living.filter((path) => !game.leavesOut(path) && draft.has(path));
  if (gone.length === 0) return [];

  const read = (path: string): string => (draft.has(path) ? draft.text(path) : '');
  const pruner = new PagePruner(game, new Inventory(kept, read), new Inventory(gone, read));
  const pruned = (text: string, path: string): string => {
    if (path === README) return pruner.prune(withOpeningOfGame(text, draft, game), path);
    if (isPage(path)) return pruner.prune(text, path);
    if (path === MANIFEST) return withoutScripts(text, (command) => game.isForAnotherGame(command));
    return withoutImports(text, (from) => isGone(from, path, game));
  };

  for (const path of gone) draft.remove(path);
  const edited: string[] = [];
  for (const path of kept.filter((path) => path === MANIFEST || MODULES.includes(path) || isPage(path))) {
    const text = draft.text(path);
    const newText = pruned(text, path);
    if (newText === text) continue;
    draft.write(path, newText);
    edited.push(path);
  }
  return edited;
}

function isPage(path: string): boolean {
  return path.endsWith('.md') && !path.startsWith('tests/');
}

function isGone(specifier: string, importer: string, game: GameChoice): boolean {
  return specifier.startsWith('.') && game.leavesOut(posix.join(posix.dirname(importer), specifier));
}
