import { ts } from 'ts-morph';
import { oneLine } from '../oneLine.js';
import { tagsOf } from './docComments.js';
import { SourceError } from './SourceError.js';
import type { Transition, TypeId } from './SourceModel.js';
import { fileOf, visibilityOf } from './syntax.js';
import type { DeclaredType, TypeIndex } from './TypeIndex.js';

/** The public methods of a state: its own, and those that it inherits. A private helper is no request. */
export function requestsOf({ node }: DeclaredType, index: TypeIndex): ts.MethodDeclaration[] {
  return index.checker
    .getTypeAtLocation(node)
    .getProperties()
    .flatMap((property) => property.declarations?.filter(ts.isMethodDeclaration) ?? [])
    .filter((method) => visibilityOf(method) === 'public');
}

/** @throws SourceError for a guard that names no successor. */
export function transitionsOf(
  by: TypeId,
  from: string,
  method: ts.MethodDeclaration,
  successors: readonly string[],
): Transition[] {
  const guards = tagsOf(method, 'guard').map(({ text, line }) => {
    const [to = '', ...words] = oneLine(text).split(' ');
    if (successors.includes(to)) return { to, condition: words.join(' ') };
    throw new SourceError([{ kind: 'stray-guard', file: fileOf(method), line, detail: to }]);
  });
  return [...new Set(successors)]
    .filter((to) => to !== from)
    .map((to) => {
      const conditions = guards.filter((guard) => guard.to === to).map((guard) => guard.condition);
      return { by, from, to, trigger: method.name.getText(), guard: conditions.join(' ou ') || null };
    });
}
