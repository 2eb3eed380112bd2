import type { Signature } from '../../read/git/commitsOf.js';
import type { Author, Lateness } from './Review.js';

/** One person may sign with several names or addresses: two commits that share either are theirs. */
export function authorsOf(commits: readonly Signature[]): Author[] {
  let people: Readonly<{ name: string; commits: number; signs: ReadonlySet<string> }>[] = [];
  for (const { name, email } of commits.filter(({ isMerge }) => !isMerge)) {
    const signs = [name, email].map((sign) => sign.toLowerCase()).filter((sign) => sign !== '');
    const same = people.filter((person) => signs.some((sign) => person.signs.has(sign)));
    const person = {
      name: same[0]?.name ?? name,
      commits: same.reduce((sum, one) => sum + one.commits, 1),
      signs: new Set([...signs, ...same.flatMap((one) => [...one.signs])]),
    };
    people = [...people.filter((one) => !same.includes(one)), person];
  }
  return people
    .map(({ name, commits: count }) => ({ name, commits: count }))
    .sort((left, right) => right.commits - left.commits);
}

export function latenessOf(date: string, due: number, commits: readonly Signature[]): Lateness | null {
  const delay = Date.parse(date) - due;
  if (delay <= 0) return null;
  return {
    minutes: Math.ceil(delay / 60_000),
    commits: Math.max(1, commits.filter(({ time }) => time > due).length),
  };
}
