import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { decodeText } from '../../../../src/storage/core/decodeText.js';
import { writeWhole } from '../../../../src/storage/core/writeWhole.js';
import { firstOnTheWay } from '../../files/firstOnTheWay.js';
import { inTemporaryFolder } from '../../files/inTemporaryFolder.js';
import { readFolder } from '../../../read/project/readFolder.js';
import type { SourceModel } from '../../../read/code/SourceModel.js';
import { textOfBytes } from '../../../read/textOfBytes.js';
import type { Git } from '../../../read/git/Git.js';
import type { Repository } from '../../../read/git/Repository.js';
import { RenduError } from '../RenduError.js';
import { commitIndex } from './commits.js';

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
    const tree = join(temporary, 'project');
    this.folder = resolve(tree, repository.folder);
    const env = { GIT_DIR: gitFolder, GIT_WORK_TREE: tree, GIT_INDEX_FILE: join(temporary, 'index') };
    this.git = repository.git.movedTo(this.folder, env);
  }

  /** The draft lasts as long as the work, however that ends. */
  public static async during<Result>(
    repository: Repository,
    work: (draft: Draft) => Promise<Result>,
  ): Promise<Result> {
    const gitFolder = await repository.git.text(['rev-parse', '--absolute-git-dir']);
    const committed = await repository.paths();
    return inTemporaryFolder(async (temporary) => {
      const draft = new Draft(repository, gitFolder, temporary, committed);
      await draft.checkOut();
      return work(draft);
    });
  }

  /** Whether a plain file stands there: a symbolic link might lead out of the draft. */
  public has(path: string): boolean {
    const occupant = firstOnTheWay(this.folder, path);
    return occupant?.path === path && occupant.stats.isFile();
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
    const occupant = firstOnTheWay(this.folder, path);
    if (occupant?.stats.isSymbolicLink()) throw new RenduError({ kind: 'link', path: occupant.path });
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

  public async commit(message: string): Promise<string> {
    const { folder } = this.repository;
    const excludes = join(this.temporary, 'excludes');
    writeWhole(excludes, `/${folder}node_modules\n/${folder}dist\n`);
    await this.git.text(['-c', `core.excludesFile=${excludes}`, 'add', '--all', '.']);
    // Unlike `add`, this takes a week's files even from a user who has told git to ignore them.
    const written = [...this.written].map((path) => `${path}\0`).join('');
    await this.git.text(['update-index', '--add', '--remove', '-z', '--stdin'], written);
    return commitIndex(this.repository, this.git, message);
  }

  private async checkOut(): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    await this.git.text(['read-tree', this.repository.head]);
    await this.git.text(['checkout-index', '--all']);
    this.borrowLibraries();
  }

  /** A link for each library rather than one for all, so that an install here cannot empty the user's folder. */
  private borrowLibraries(): void {
    const theirs = join(this.repository.home, 'node_modules');
    const ours = join(this.folder, 'node_modules');
    if (!existsSync(theirs) || existsSync(ours)) return;
    mkdirSync(ours);
    for (const name of readdirSync(theirs)) {
      if (statSync(join(theirs, name), { throwIfNoEntry: false })?.isDirectory())
        symlinkSync(join(theirs, name), join(ours, name), 'junction');
    }
  }
}
