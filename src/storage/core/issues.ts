import type { BaseIssue } from 'valibot';

/** A step into an object or a list. */
export type Key = string | number;

type Issue = BaseIssue<unknown>;

/** Of all that a validator found, the one fault to tell, with the keys that lead to it. */
export function mostTelling(issues: readonly [Issue, ...Issue[]]): { message: string; keys: Key[] } {
  // A mistyped key also makes the right one missing: the typo is the cause.
  const issue = issues.find(({ expected }) => expected === 'never') ?? issues[0];
  const keys = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));

  // Where a value may take several forms, what counts is the complaint of the form that it does have.
  const [first, ...others] = (issue.issues ?? []).filter(
    ({ kind, path }) => kind !== 'schema' || path !== undefined,
  );
  if (first === undefined) return { message: issue.message, keys };
  const inner = mostTelling([first, ...others]);
  return { message: inner.message, keys: [...keys, ...inner.keys] };
}
