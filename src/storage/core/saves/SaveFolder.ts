import envPaths from 'env-paths';
import { inject, injectable } from 'inversify';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { UserError } from '../UserError.js';
import { Disk } from '../Disk.js';
import { labelsAtTop } from './saveText.js';

/** Lists the saves that `--save` put elsewhere, a path a line, so that `resume` finds them too. */
const ELSEWHERE = 'elsewhere.txt';
const COPIES = 'copies';
const MAX_REMEMBERED = 100;

/** The user's state folder: a file for each game, and the named copies in `copies/`. */
@injectable()
export class SaveFolder {
  public readonly path: string;

  public constructor(@inject(Disk) private readonly disk: Disk) {
    // On Linux, the folder that env-paths calls `log` is the state folder, ~/.local/state.
    const { log, data } = envPaths('pookemon', { suffix: '' });
    this.path = resolve(process.env.POOKEMON_SAVES || (process.platform === 'linux' ? log : data));
  }

  /** A name that no other game has, not even one started at the same moment. */
  public newPath(game: string): string {
    const moment = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
    return join(this.path, `${game}-${moment}-${Math.random().toString(36).slice(2, 8)}.json`);
  }

  /** Where `sauver NAME` writes: a bare name goes to this folder, and a path where it says. */
  public copyPath(name: string): string {
    if (/^~[\\/]/.test(name)) return join(homedir(), name.slice(2)); // No shell reads what is typed at the prompt.
    return /[\\/]|\.json$/i.test(name) ? resolve(name) : join(this.path, COPIES, `${name}.json`);
  }

  /** The file that `resume NAME` means: that very file, or else the copy of that name. */
  public find(name: string): string {
    const copy = this.copyPath(name);
    const isFile = existsSync(name) && !statSync(name).isDirectory();
    return !isFile && existsSync(copy) ? copy : name;
  }

  /** The saves of games played, copies aside, the latest first. */
  public latestFirst(): string[] {
    const paths = [...this.savesIn(this.path), ...this.elsewhere()].filter((path) => existsSync(path));
    const dated = paths.map((path) => ({ path, time: statSync(path).mtimeMs }));
    return dated.sort((first, second) => second.time - first.time).map(({ path }) => path);
  }

  public copies(): string[] {
    return this.savesIn(join(this.path, COPIES));
  }

  /** To pass over a save without parsing it. `null` if its first lines do not tell. */
  public labelsOf(path: string): ReturnType<typeof labelsAtTop> {
    return this.ifPossible(() => labelsAtTop(this.disk.readBeginning(path)));
  }

  public remember(file: string): void {
    const path = resolve(file);
    if (dirname(path) === this.path && basename(path).endsWith('.json')) return;
    const paths = [...new Set([path, ...this.elsewhere()])].slice(0, MAX_REMEMBERED);
    this.ifPossible(() => {
      this.disk.write(join(this.path, ELSEWHERE), paths.join('\n'));
    });
  }

  private savesIn(folder: string): string[] {
    const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
    return names.filter((name) => name.endsWith('.json')).map((name) => join(folder, name));
  }

  private elsewhere(): string[] {
    return this.ifPossible(() => this.disk.read(join(this.path, ELSEWHERE)).split('\n')) ?? [];
  }

  /** The list is a convenience: a game goes on without it. */
  private ifPossible<Result>(action: () => Result): Result | null {
    try {
      return action();
    } catch (error) {
      if (error instanceof UserError) return null;
      throw error;
    }
  }
}
