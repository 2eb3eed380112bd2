import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { resolve } from 'node:path';
import { isKit } from '../../read/project/projectAround.js';

/** Makes a repository of a new workshop, and commits all but its ledger. Returns false if it has made no commit. */
export function startRepository(folder: string, ledger: string): boolean {
  if (belongsToClone(folder)) return false;
  const commands = [
    ['init', '-b', 'main'],
    ['add', '-A', '--', `:(exclude)${ledger}`],
    ['commit', '-m', "Début de l'atelier"],
  ];
  return commands.every((args) => git(folder, args).status === 0);
}

/** A repository inside the team's clone would keep the workshop's files from ever being pushed. */
function belongsToClone(folder: string): boolean {
  const { status, stdout } = git(folder, ['rev-parse', '--show-cdup']);
  const wayUp = status === 0 ? stdout.trim() : '';
  if (wayUp === '' || isKit(resolve(folder, wayUp))) return false;
  const hasServer = git(folder, ['remote']).stdout !== '';
  const isIgnored = git(folder, ['check-ignore', '--quiet', 'package.json']).status === 0;
  return hasServer && !isIgnored;
}

function git(cwd: string, args: readonly string[]): SpawnSyncReturns<string> {
  return spawnSync('git', ['-c', 'user.useConfigOnly=true', ...args], { cwd, encoding: 'utf8' });
}
