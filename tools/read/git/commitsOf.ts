import type { Git } from './Git.js';

/** Who made a commit and when, as its author's machine recorded it. */
export type Signature = Readonly<{ name: string; email: string; time: number; isMerge: boolean }>;

/** The commits that lead to one, and to none of some others. The latest comes first. */
export async function commitsOf(git: Git, commit: string, without: readonly string[]): Promise<Signature[]> {
  const format = '--format=%an%x00%ae%x00%ct%x00%p';
  const log = await git.text(['log', '--encoding=UTF-8', format, commit, '--not', ...without, '--']);
  return log.split('\n').flatMap((line) => {
    const [name = '', email = '', seconds, parents = ''] = line.split('\0');
    return seconds === undefined
      ? []
      : [{ name, email, time: Number(seconds) * 1000, isMerge: parents.includes(' ') }];
  });
}
