import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  statSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { decodeText } from '../../../src/storage/core/decodeText.js';
import { writeWhole } from '../../../src/storage/core/writeWhole.js';
import { readFolder } from '../../source/readFolder.js';
import type { SourceModel } from '../../source/SourceModel.js';
import { textOfBytes } from '../../textOfBytes.js';
import type { Git } from './Git.js';
import type { Repository } from './Repository.js';

/** A temporary copy of the current commit, with an index of its own, in which a rendu is put together. */
export class Draft {
  public readonly folder: string;
  private readonly git: Git;
  private readonly written = new Set<string>();

  private constructor(
    private readonly repository: Repository,
    gitFolder: string,
    public readonly temporary: string,
    public readonly committed: readonly string[],
  ) {
    this.folder = join(temporary, 'project');
    const env = { GIT_DIR: gitFolder, GIT_WORK_TREE: this.folder, GIT_INDEX_FILE: join(temporary, 'index') };
    this.git = repository.git.movedTo(this.folder, env);
  }

  /** The draft lasts as long as the work, however that ends. */
  public static async during<Result>(
    repository: Repository,
    work: (draft: Draft) => Promise<Result>,
  ): Promise<Result> {
    const gitFolder = await repository.git.text(['rev-parse', '--absolute-git-dir']);
    const temporary = realpathSync.native(mkdtempSync(join(tmpdir(), 'pookemon-rendu-')));
    try {
      const draft = new Draft(repository, gitFolder, temporary, await repository.paths());
      await draft.checkOut();
      return await work(draft);
    } finally {
      await rm(temporary, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  /** Whether a plain file stands there: a symbolic link might lead out of the draft. */
  public has(path: string): boolean {
    const file = join(this.folder, path);
    return existsSync(file) && lstatSync(file).isFile();
  }

  public read(path: string): Buffer {
    return readFileSync(join(this.folder, path));
  }

  public text(path: string): string {
    return decodeText(this.read(path)).replaceAll('\r\n', '\n');
  }

  public async model(): Promise<SourceModel> {
    return (await readFolder(join(this.folder, 'src'), (file) => textOfBytes(readFileSync(file)))).model;
  }

  public write(path: string, content: string | Buffer): void {
    writeWhole(join(this.folder, path), content, { flush: false });
    this.written.add(path);
  }

  /** The folders that this empties go too, as they will on the branch. */
  public remove(path: string): void {
    if (!lstatSync(join(this.folder, path), { throwIfNoEntry: false })) return;
    unlinkSync(join(this.folder, path));
    for (let parent = dirname(path); parent !== '.'; parent = dirname(parent)) {
      if (readdirSync(join(this.folder, parent)).length > 0) return;
      rmdirSync(join(this.folder, parent));
    }
  }

  /** A child of the current commit. No branch leads to it yet, so git forgets it if the rendu is given up. */
  public async commit(message: string): Promise<string> {
    const excludes = join(this.temporary, 'excludes');
    writeWhole(excludes, '/node_modules\n/dist\n');
    await this.git.text(['-c', `core.excludesFile=${excludes}`, 'add', '--all']);
    // Unlike `add`, this takes a week's files even from a user who has told git to ignore them.
    const written = [...this.written].map((path) => `${path}\0`).join('');
    await this.git.text(['update-index', '--add', '--remove', '-z', '--stdin'], written);
    const tree = await this.git.text(['write-tree']);
    // Unlike `commit`, `commit-tree` does not read this setting by itself.
    const signs = await this.git.text(['config', '--type=bool', '--default=false', 'commit.gpgsign']);
    const signature = signs === 'true' ? ['-S'] : [];
    return this.git.text(['commit-tree', ...signature, tree, '-p', this.repository.head], message);
  }

  private async checkOut(): Promise<void> {
    mkdirSync(this.folder);
    await this.git.text(['read-tree', this.repository.head]);
    await this.git.text(['checkout-index', '--all']);
    this.borrowLibraries();
  }

  /** A link for each library rather than one for all, so that an install here cannot empty the user's folder. */
  private borrowLibraries(): void {
    const theirs = join(this.repository.root, 'node_modules');
    const ours = join(this.folder, 'node_modules');
    if (!existsSync(theirs) || existsSync(ours)) return;
    mkdirSync(ours);
    for (const name of readdirSync(theirs)) {
      if (statSync(join(theirs, name), { throwIfNoEntry: false })?.isDirectory())
        symlinkSync(join(theirs, name), join(ours, name), 'junction');
    }
  }
}
