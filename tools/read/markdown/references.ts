import { marked, type MarkedToken, type Token } from 'marked';
import { posix } from 'node:path';

/** `path` is `null` for an address outside the project, and empty for a place in the same page. */
export type Target = Readonly<{ path: string | null; anchor: string }>;

export function targetOf(href: string): Target {
  if (/^([^/#]*:|[/\\]{2})/.test(href.trim())) return { path: null, anchor: '' };
  const [path = '', anchor] = href.trim().split('#');
  return { path: decoded(path.replace(/\?.*/, '')), anchor: anchor === undefined ? '' : `#${anchor}` };
}

/** Where a path that is written in a page leads, from the project's root. */
export function pathFrom(page: string, written: string): string {
  return posix.join(written.startsWith('/') ? '.' : posix.dirname(page), written);
}

/** The files that these tokens link to or show, in order. */
export function linkedPaths(tokens: readonly Token[]): string[] {
  const targets = [...tokensOf(tokens, 'link'), ...tokensOf(tokens, 'image')].map(({ href }) =>
    targetOf(href),
  );
  return targets.flatMap(({ path }) => (path ? [path] : []));
}

/** All those of one type, however deep. */
export function tokensOf<Type extends MarkedToken['type']>(
  tokens: readonly Token[],
  type: Type,
): Extract<MarkedToken, { type: Type }>[] {
  const all: Token[] = [];
  void marked.walkTokens([...tokens], (token) => void all.push(token));
  return all.filter((token) => isOfType(token, type));
}

export function isOfType<Type extends MarkedToken['type']>(
  token: Token,
  type: Type,
): token is Extract<MarkedToken, { type: Type }> {
  return token.type === type;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path; // A lone `%`.
  }
}
