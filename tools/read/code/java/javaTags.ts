import type { Node } from 'web-tree-sitter';
import { roleOfTag } from '../patternTag.js';
import type { PatternRole } from '../SourceModel.js';
import { childrenOf } from './javaSyntax.js';

export function javaRolesOf(declaration: Node): PatternRole[] {
  return javaTagsOf(declaration)
    .filter((tag) => /^pattern\s/.test(tag))
    .flatMap((tag) => roleOfTag(tag.slice('pattern'.length)));
}

/** The tags of a doc comment, without their `@`. It may stand before or after the annotations of its declaration. */
export function javaTagsOf(declaration: Node | undefined): string[] {
  const comments = childrenOf(childrenOf(declaration, 'modifiers')[0], 'block_comment');
  for (let node = declaration?.previousSibling; node?.type.endsWith('_comment'); node = node.previousSibling)
    comments.unshift(node);
  return comments
    .filter(({ text }) => text.startsWith('/**'))
    .flatMap(({ text }) =>
      text
        .slice(3, -2)
        .replace(/^[ \t]*\* ?/gm, '')
        .split(/(?<=^|\s)@(?=\w)/)
        .slice(1),
    );
}
