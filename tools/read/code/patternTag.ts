import type { PatternRole } from './SourceModel.js';

/** The pattern, its role if it is given, and the lines below. */
const PATTERN_TAG = /^([\p{L}\d]+)(?:[ \t]+([\p{L}\d]+))?(?:\s+(.*))?$/su;

const IN_TWO_WORDS =
  /^(?:(?:Template|Factory|Update) +Method|Abstract +Factory|Dependency +Injection|Game +Loop|Type +Object)\b/;

/** What follows `@pattern` in a comment, in either language. */
export function roleOfTag(text: string): PatternRole[] {
  const joined = text.trim().replace(IN_TWO_WORDS, (words) => words.replaceAll(' ', ''));
  const [, pattern, role, sentence = ''] = PATTERN_TAG.exec(joined) ?? [];
  if (pattern === undefined) return [];
  return [{ pattern, role: role ?? pattern, sentence: sentence.replace(/\s+/g, ' ') }];
}

export function plays(roles: readonly PatternRole[], pattern: string, role: string): boolean {
  return roles.some((tag) => tag.pattern === pattern && tag.role === role);
}
