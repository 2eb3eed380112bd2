import { marked } from 'marked';
import { tokensOf } from '../read/markdown/references.js';

/** A class or a method that a report names, at that line of it. */
export type UnknownName = Readonly<{ name: string; line: number }>;

const IDENTIFIER = String.raw`[\p{L}_][\p{L}\d_]*`;
const AS_CODE = new RegExp(String.raw`^(${IDENTIFIER})(?:\.(${IDENTIFIER}))?(\(.*\))?$`, 'u');

/** « La classe Arbitre » names one, and « une classe Java » does not. */
const IN_PROSE =
  /\b(?:classe?|interface) (?:abstraite )?[*"«]* ?(?!(?:Java|JavaScript|TypeScript)\b)(\p{Lu}\p{Ll}[\p{L}\d_]*)/gu;

/** What is planned, or is no more, is rightly absent. */
const NOT_TODAY =
  /\bplan|prochain|suivant|[àa] (faire|venir)|\bnext\b|\btodo\b|supprim|renomm|remplac|retir|abandon|remov|renam|replac/i;

/** The names in a report that no file of the code has. `known` are all the words of the code. */
export function unknownNames(report: string, known: ReadonlySet<string>): UnknownName[] {
  const found = new Map<string, number>();
  let line = 1;
  let isToday = true;
  for (const token of marked.lexer(report)) {
    if (token.type === 'heading') isToday = !NOT_TODAY.test(token.raw);
    const lines = token.raw.split('\n');
    for (const [offset, text] of lines.entries()) {
      const names = isToday && token.type !== 'code' && !NOT_TODAY.test(text) ? namesIn(text) : [];
      for (const name of names)
        if (!known.has(name.toLowerCase()) && !found.has(name)) found.set(name, line + offset);
    }
    line += lines.length - 1;
  }
  return [...found].map(([name, at]) => ({ name, line: at }));
}

/** As code, a word counts if it is written as a class or as a call. */
function namesIn(text: string): string[] {
  const quoted = tokensOf(marked.lexer(text.trim()), 'codespan').flatMap((code) => {
    const [, first = '', second, call] = AS_CODE.exec(code.text) ?? [];
    if (/^\p{Lu}.*\p{Ll}/u.test(first))
      return second === undefined || /^(java|ts|md|puml)$/.test(second) ? [first] : [first, second];
    return call !== undefined && second === undefined ? [first] : [];
  });
  return [...quoted, ...Array.from(text.matchAll(IN_PROSE), ([, name = '']) => name)];
}
