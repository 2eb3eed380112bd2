import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isKit } from '../project/projectAround.js';
import { ReadError } from '../ReadError.js';
import { Git } from './Git.js';

/** The trailer by which the commit of a rendu names the folder of its project. */
export const FOLDER_TRAILER = 'Projet';

/** A branch or a tag. `remote` is `origin/`, or empty. `folder` is what its trailer says. */
export type Ref = Readonly<{
  name: string;
  remote: string;
  commit: string;
  date: string;
  folder: string | null;
  isTag: boolean;
  isCurrent: boolean;
}>;

/** An annotated tag has its commit in the fields that start with a star. */
const REF_FIELDS = [
  '%(HEAD)',
  '%(refname)',
  '%(if)%(*objectname)%(then)%(*objectname)%(else)%(objectname)%(end)',
  '%(committerdate:iso-strict)%(*committerdate:iso-strict)',
  `%(trailers:key=${FOLDER_TRAILER},valueonly,unfold,separator=%x09)`,
];

export type Entry = Readonly<{ path: string; mode: number; id: string }>;

export type StoredFile = Entry & Readonly<{ content: Buffer }>;

/** A repository, seen from the folder of one project: paths start there. Nothing here changes it. */
export class Repository {
  private constructor(
    public readonly root: string,
    public readonly head: string,
    public readonly git: Git,
    /** `tp2/`, or empty for the root. */
    public readonly folder = '',
  ) {}

  public static async around(folder: string, signal: AbortSignal): Promise<Repository> {
    const git = new Git({ cwd: folder, signal });
    const top = await git.attempt(['rev-parse', '--show-toplevel']);
    if (top.errors.includes('not a git repository')) throw new ReadError({ kind: 'no-repository' });
    if (!top.succeeded) throw new ReadError({ kind: 'git-failed', output: top.errors });
    const head = await git.attempt(['rev-parse', '--verify', 'HEAD^{commit}']);
    if (!head.succeeded) throw new ReadError({ kind: 'no-commit' });
    const root = resolve(top.output.toString().replace(/\n$/, ''));
    const inside = await git.text(['rev-parse', '--show-prefix']);
    return new Repository(root, head.output.toString().trim(), git.movedTo(root), inside);
  }

  /** Someone else's, bare or not. Git does not start in it, and may not fetch what a partial clone lacks. */
  public static readOnly(folder: string, signal: AbortSignal): Repository {
    const GIT_DIR = resolve(folder, existsSync(resolve(folder, '.git')) ? '.git' : '.');
    const env = { GIT_DIR, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
    return new Repository(folder, 'HEAD', new Git({ cwd: dirname(process.execPath), env, signal }));
  }

  /** Where the project is on the disk. */
  public get home(): string {
    return resolve(this.root, this.folder);
  }

  public inFolder(folder: string): Repository {
    return new Repository(this.root, this.head, this.git, folder);
  }

  /** Whether it is a copy of this project, rather than a student's own. */
  public isCheckout(): boolean {
    return isKit(this.home);
  }

  public async hasIdentity(): Promise<boolean> {
    const author = await this.git.attempt(['var', 'GIT_AUTHOR_IDENT']);
    const committer = await this.git.attempt(['var', 'GIT_COMMITTER_IDENT']);
    return author.succeeded && committer.succeeded;
  }

  /** The files that differ from the current commit, new ones included. */
  public async uncommitted(): Promise<string[]> {
    const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all'];
    return this.inside((await this.git.records(status)).map((record) => record.slice('XY '.length)));
  }

  /** The files that git is told to ignore, but for libraries. */
  public async ignored(): Promise<string[]> {
    const list = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard'];
    return this.inside(await this.git.records([...list, '--', ':(exclude,glob)**/node_modules/**']));
  }

  /** How many commits the current branch lacks of the one that it follows, as of the last fetch. */
  public async commitsBehind(): Promise<number> {
    const { succeeded, output } = await this.git.attempt(['rev-list', '--count', 'HEAD..@{upstream}']);
    return succeeded ? Number(output.toString()) : 0;
  }

  /** The server to push to. */
  public async remote(): Promise<string> {
    const remotes = (await this.git.text(['remote'])).split('\n').filter((name) => name !== '');
    return remotes.includes('origin') ? 'origin' : (remotes[0] ?? 'origin');
  }

  /** The files of the current commit that are new or changed since it parted from another. */
  public async changedSince(other: string): Promise<string[]> {
    const fork = await this.git.attempt(['merge-base', this.head, other]);
    if (!fork.succeeded) return this.paths();
    const diff = ['diff-tree', '-r', '-z', '--name-only', fork.output.toString().trim(), this.head];
    return this.inside(await this.git.records(diff));
  }

  /** The files that somebody has corrected by hand on a branch, in commits that the current one lacks. */
  public async correctedOn(commit: string): Promise<string[]> {
    const byHand = ['--invert-grep', `--grep=^${FOLDER_TRAILER}: `, `${this.head}..${commit}`, '--'];
    const log = ['log', '--format=', '-z', '--name-only', '--no-renames', '--diff-filter=M', ...byHand];
    return this.inside(await this.git.records(log));
  }

  /** The local branches, then the remote ones, then the tags. */
  public async refs(): Promise<Ref[]> {
    const format = `--format=${REF_FIELDS.join('%00')}`;
    const refs = await this.git.text(['for-each-ref', format, 'refs/heads', 'refs/remotes', 'refs/tags']);
    return refs.split('\n').flatMap((line) => {
      const [mark, ref = '', commit = '', date = '', trailer = ''] = line.split('\0');
      const [, kind, remote = '', name] = /^refs\/(heads\/|tags\/|remotes\/([^/]+\/))(.+)$/.exec(ref) ?? [];
      if (name === undefined || date === '') return [];
      const folder = trailer.endsWith('/') ? trailer.replace(/^\.\//, '') : null;
      return [{ name, remote, commit, date, folder, isTag: kind === 'tags/', isCurrent: mark === '*' }];
    });
  }

  public async entriesOf(commit: string): Promise<Entry[]> {
    return (await this.git.records(['ls-tree', '-r', '-z', '--full-tree', commit])).flatMap((record) => {
      const [, mode = '', id = '', path] = /^(\d+) blob (\w+)\t(.+)$/s.exec(record) ?? [];
      return path?.startsWith(this.folder)
        ? [{ path: path.slice(this.folder.length), mode: parseInt(mode, 8), id }]
        : [];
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
    if (entries.length === 0) return [];
    const sizes = await this.git.text(['cat-file', '--batch-check=%(objectsize)'], idsOf(entries));
    return sizes.split('\n').map(Number);
  }

  public async contentsOf(entries: readonly Entry[]): Promise<StoredFile[]> {
    if (entries.length === 0) return [];
    // Git answers each with a line that gives its size, then its bytes and a line break.
    let rest = await this.git.bytes(['cat-file', '--batch=%(objectsize)'], idsOf(entries));
    return entries.map((entry) => {
      const start = rest.indexOf('\n') + 1;
      const content = rest.subarray(start, start + Number(rest.subarray(0, start).toString()));
      rest = rest.subarray(start + content.length + 1);
      return { ...entry, content };
    });
  }

  private inside(paths: readonly string[]): string[] {
    return paths.filter((path) => path.startsWith(this.folder)).map((path) => path.slice(this.folder.length));
  }
}

function idsOf(entries: readonly Entry[]): string {
  return entries.map(({ id }) => `${id}\n`).join('');
}
