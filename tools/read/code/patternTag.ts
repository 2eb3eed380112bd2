import type { PatternRole } from './SourceModel.js';

/** The pattern, its role if it is given, and the lines below. */
const PATTERN_TAG = /^([\p{L}\d]+)(?:[ \t]+([\p{L}\d]+))?(?:\s+(.*))?$/su;

/** What follows `@pattern` in a comment, in either language. */
export function roleOfTag(text: string): PatternRole[] {
  const [, pattern, role, sentence = ''] = PATTERN_TAG.exec(text.trim()) ?? [];
  if (pattern === undefined) return [];
  return [{ pattern, role: role ?? pattern, sentence: sentence.replace(/\s+/g, ' ') }];
}
