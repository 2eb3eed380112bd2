import { ts } from 'ts-morph';
import type { PatternRole } from './SourceModel.js';
import { lineOf, oneLine } from './syntax.js';

export type Tag = Readonly<{ text: string; line: number }>;

/** The pattern, its role if it is given, and the lines below. */
const PATTERN_TAG = /^([\p{L}\d]+)(?:[ \t]+([\p{L}\d]+))?(?:\s+(.*))?$/su;

export function tagsOf(node: ts.Node, name: string): Tag[] {
  return ts
    .getJSDocTags(node)
    .filter((tag) => tag.tagName.text === name)
    .map((tag) => ({ text: ts.getTextOfJSDocComment(tag.comment) ?? '', line: lineOf(tag) }));
}

export function rolesOf(node: ts.Node): PatternRole[] {
  return tagsOf(node, 'pattern').flatMap(({ text }) => {
    const [, pattern, role, sentence = ''] = PATTERN_TAG.exec(text) ?? [];
    return pattern === undefined ? [] : [{ pattern, role: role ?? pattern, sentence: oneLine(sentence) }];
  });
}
