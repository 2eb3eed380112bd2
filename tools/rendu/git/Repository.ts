import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { RenduError } from '../RenduError.js';
import { Week } from '../Week.js';
import { Git } from './Git.js';

/** A rendu that exists already. `name` is `rendu1`, or `origin/rendu1` for a remote one. */
export type Branch = Readonly<{ week: Week; name: string; commit: string; isRemote: boolean }>;

/** Any branch. `remote` is `origin/`, or empty. */
export type Ref = Readonly<{
  name: string;
  remote: string;
  commit: string;
  date: string;
  isCurrent: boolean;
}>;

export type Commit = Readonly<{ id: string; date: string; subject: string; paths: readonly string[] }>;

export type Entry = Readonly<{ path: string; mode: number; id: string }>;

export type StoredFile = Entry & Readonly<{ content: Buffer }>;

/** The user's repository. Only `createBranch` changes it. */
export class Repository {
  private constructor(
    public readonly root: string,
    public readonly head: string,
    public readonly git: Git,
    private readonly signal: AbortSignal,
  ) {}

  public static async around(folder: string, signal: AbortSignal): Promise<Repository> {
    const git = new Git({ cwd: folder, signal });
    const top = await git.attempt(['rev-parse', '--show-toplevel']);
    if (top.errors.includes('not a git repository')) throw new RenduError({ kind: 'no-repository' });
    if (!top.succeeded) throw new RenduError({ kind: 'git-failed', output: top.errors });
    const head = await git.attempt(['rev-parse', '--verify', 'HEAD^{commit}']);
    if (!head.succeeded) throw new RenduError({ kind: 'no-commit' });
    const root = resolve(top.output.toString().replace(/\n$/, ''));
    return new Repository(root, head.output.toString().trim(), git.movedTo(root), signal);
  }

  /** Someone else's, bare or not. Git does not start in it, and may not fetch what a partial clone lacks. */
  public static readOnly(folder: string, signal: AbortSignal): Repository {
    const GIT_DIR = resolve(folder, existsSync(resolve(folder, '.git')) ? '.git' : '.');
    const env = { GIT_DIR, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
    return new Repository(folder, 'HEAD', new Git({ cwd: dirname(process.execPath), env, signal }), signal);
  }

  /** Whether it is a copy of this project, rather than a student's own. */
  public isCheckout(): boolean {
    return ['package.json', 'src/app/catalogue.ts'].every((path) => existsSync(resolve(this.root, path)));
  }

  public async hasIdentity(): Promise<boolean> {
    const author = await this.git.attempt(['var', 'GIT_AUTHOR_IDENT']);
    const committer = await this.git.attempt(['var', 'GIT_COMMITTER_IDENT']);
    return author.succeeded && committer.succeeded;
  }

  /** The files that differ from the current commit, new ones included. */
  public async uncommitted(): Promise<string[]> {
    const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all'];
    return (await this.git.records(status)).map((record) => record.slice('XY '.length));
  }

  /** The local branches, then the remote ones. */
  public async refs(): Promise<Ref[]> {
    const format = '--format=%(HEAD)%(objectname) %(committerdate:iso-strict) %(refname)';
    const refs = await this.git.text(['for-each-ref', format, 'refs/heads', 'refs/remotes']);
    return Array.from(
      refs.matchAll(/^(.)(\w+) (\S*) refs\/(?:heads\/|remotes\/([^/\n]+\/))(.+)$/gm),
      (match) => {
        const [, mark, commit = '', date = '', remote = '', name = ''] = match;
        return { name, remote, commit, date, isCurrent: mark === '*' };
      },
    );
  }

  /** One for each week, in order. A fresh clone has only remote ones; a local one is preferred. */
  public async rendus(): Promise<Branch[]> {
    const branches = new Map<number, Branch>();
    for (const { name, remote, commit } of await this.refs()) {
      const week = Week.ofBranch(name);
      if (week !== null && !branches.has(week.number))
        branches.set(week.number, { week, commit, name: remote + name, isRemote: remote !== '' });
    }
    return [...branches.values()].sort((left, right) => left.week.number - right.week.number);
  }

  /** Oldest first, without merges. With no earlier rendu, it is the whole history. */
  public async commitsSince(earlier: Branch | undefined): Promise<Commit[]> {
    const range = earlier === undefined ? this.head : `${earlier.commit}..${this.head}`;
    const format = ['--format=%x00%x00%h %as %s', '--encoding=UTF-8', '--name-only', '--no-renames', '-z'];
    const log = await this.git.text(['log', '--reverse', '--no-merges', '--root', ...format, range, '--']);
    return Array.from(log.matchAll(/\0\0(\w+) (\S+) ([^\0]*)\0\n?((?:[^\0]+\0)*)/g), (match) => {
      const [, id = '', date = '', subject = '', paths = ''] = match;
      return { id, date, subject, paths: paths.split('\0').slice(0, -1) };
    });
  }

  public async entriesOf(commit: string): Promise<Entry[]> {
    return (await this.git.records(['ls-tree', '-r', '-z', '--full-tree', commit])).flatMap((record) => {
      const [, mode = '', id = '', path] = /^(\d+) blob (\w+)\t(.+)$/s.exec(record) ?? [];
      return path === undefined ? [] : [{ path, mode: parseInt(mode, 8), id }];
    });
  }

  /** The files of the current commit. */
  public async paths(): Promise<string[]> {
    return (await this.entriesOf(this.head)).map(({ path }) => path);
  }

  public async filesOf(commit: string, isWanted: (path: string) => boolean): Promise<StoredFile[]> {
    return this.contentsOf((await this.entriesOf(commit)).filter(({ path }) => isWanted(path)));
  }

  /** In bytes, and `NaN` for a file that the repository lacks. */
  public async sizesOf(entries: readonly Entry[]): Promise<number[]> {
    const sizes = await this.git.text(['cat-file', '--batch-check=%(objectsize)'], idsOf(entries));
    return sizes.split('\n').map(Number);
  }

  public async contentsOf(entries: readonly Entry[]): Promise<StoredFile[]> {
    // Git answers each with a line that gives its size, then its bytes and a line break.
    let rest = await this.git.bytes(['cat-file', '--batch=%(objectsize)'], idsOf(entries));
    return entries.map((entry) => {
      const start = rest.indexOf('\n') + 1;
      const content = rest.subarray(start, start + Number(rest.subarray(0, start).toString()));
      rest = rest.subarray(start + content.length + 1);
      return { ...entry, content };
    });
  }

  /** One step, which fails if the branch has appeared meanwhile. Once begun, it is not aborted. */
  public async createBranch(name: string, commit: string): Promise<void> {
    this.signal.throwIfAborted();
    const git = new Git({ cwd: this.root, signal: new AbortController().signal });
    await git.text(['update-ref', '-m', 'pookemon rendu', `refs/heads/${name}`, commit, '']);
  }
}

function idsOf(entries: readonly Entry[]): string {
  return entries.map(({ id }) => `${id}\n`).join('');
}
