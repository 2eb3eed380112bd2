import type { Programme } from '../../../view/core/play/PlayView.js';
import { shellLine } from '../cli/shellLine.js';
import { viewWords } from '../realtime/viewOptions.js';
import type { LoadedGame } from './LoadedGame.js';
import { Roster } from './Roster.js';

/** What `resume` and `replay` must be given to open a match again: a save never loads a user's code by itself. */
export function reopening(
  game: LoadedGame,
  players: readonly string[],
  file?: string,
): Programme['reopening'] {
  const roster = new Roster(game);
  const { source } = game.launcher;
  const save = [...(file === undefined ? [] : [file]), ...(source ? ['--game', source.path] : [])];
  const ownPlayers = players.every((player) => roster.isBuiltIn(player))
    ? []
    : ['--players', players.join(','), ...viewWords(game, players)];
  return { resume: shellLine([...save, ...ownPlayers]), replay: shellLine(save) };
}
