import { ts } from 'ts-morph';
import { roleOfTag } from './patternTag.js';
import type { PatternRole } from './SourceModel.js';
import { lineOf } from './syntax.js';

export type Tag = Readonly<{ text: string; line: number }>;

export function tagsOf(node: ts.Node, name: string): Tag[] {
  return ts
    .getJSDocTags(node)
    .filter((tag) => tag.tagName.text === name)
    .map((tag) => ({ text: ts.getTextOfJSDocComment(tag.comment) ?? '', line: lineOf(tag) }));
}

export function rolesOf(node: ts.Node): PatternRole[] {
  return tagsOf(node, 'pattern').flatMap(({ text }) => roleOfTag(text));
}
