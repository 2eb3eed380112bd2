import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../scratchFolder.js';

type Files = Record<string, string | Buffer | null>;

/** Git, as on a machine whose user has set nothing. */
export const BARE_GIT = {
  GIT_CONFIG_GLOBAL: join(scratchFolder({ config: '' }), 'config'),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: undefined,
  GIT_AUTHOR_EMAIL: undefined,
  GIT_COMMITTER_NAME: undefined,
  GIT_COMMITTER_EMAIL: undefined,
};

/** Someone at work in a small git repository. */
export class Student {
  readonly folder = scratchFolder();

  static with(files: Files) {
    const student = new Student();
    student.git('init', '--initial-branch=main', '--template=');
    return student.signIn().commit('Départ', files);
  }

  /** Quicker than a new repository, which takes three runs of git. */
  copy() {
    const student = new Student();
    cpSync(this.folder, student.folder, { recursive: true });
    return student;
  }

  clone() {
    const student = new Student();
    student.git('clone', this.folder, '.');
    return student.signIn();
  }

  git(...args: string[]) {
    const env = { ...process.env, ...BARE_GIT };
    return execFileSync('git', args, { cwd: this.folder, env, encoding: 'utf8', stdio: 'pipe' });
  }

  /** `null` removes a file. */
  write(files: Files) {
    for (const [path, content] of Object.entries(files)) {
      const file = join(this.folder, path);
      mkdirSync(dirname(file), { recursive: true });
      if (content === null) unlinkSync(file);
      else writeFileSync(file, content);
    }
    return this;
  }

  commit(subject: string, files: Files = {}) {
    this.write(files).git('add', '--all');
    this.git('commit', '--allow-empty', '-m', subject);
    return this;
  }

  show(branch: string, path: string) {
    return this.git('show', `${branch}:${path}`);
  }

  paths(branch: string) {
    return this.git('ls-tree', '-r', '-z', '--name-only', branch).split('\0').slice(0, -1);
  }

  /** All that a rendu must leave as it was. */
  state() {
    return {
      head: readFileSync(join(this.folder, '.git/HEAD'), 'utf8'),
      index: readFileSync(join(this.folder, '.git/index'), 'hex'),
      files: this.git('--no-optional-locks', 'status', '--porcelain', '--ignored'),
      branches: this.git('for-each-ref').split('\n'),
    };
  }

  private signIn() {
    appendFileSync(join(this.folder, '.git/config'), '[user]\nname = Test\nemail = test@example.com\n');
    return this;
  }
}
