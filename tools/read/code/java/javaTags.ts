import type { Node } from 'web-tree-sitter';
import { roleOfTag } from '../patternTag.js';
import type { PatternRole } from '../SourceModel.js';
import { childrenOf } from './javaSyntax.js';

/** The `@pattern` tags of the doc comment of a declaration, which may stand before or after its annotations. */
export function javaRolesOf(declaration: Node): PatternRole[] {
  const comments = childrenOf(childrenOf(declaration, 'modifiers')[0], 'block_comment');
  for (let node = declaration.previousSibling; node?.type.endsWith('_comment'); node = node.previousSibling)
    comments.unshift(node);
  return comments
    .filter(({ text }) => text.startsWith('/**'))
    .flatMap(({ text }) =>
      text
        .slice(3, -2)
        .replace(/^[ \t]*\* ?/gm, '')
        .split(/(?<=^|\s)@(?=\w)/),
    )
    .filter((tag) => /^pattern\s/.test(tag))
    .flatMap((tag) => roleOfTag(tag.slice('pattern'.length)));
}
