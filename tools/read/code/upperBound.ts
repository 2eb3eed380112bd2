import { ts } from 'ts-morph';
import { tagsOf } from './docComments.js';
import { SourceError } from './SourceError.js';
import { fileOf } from './syntax.js';

/** The value of the constant that a field's `@atMost` tag names, so that a diagram follows the rule itself. */
export function upperBoundOf(field: ts.Node): number | null {
  const [tag] = tagsOf(field, 'atMost');
  if (tag === undefined) return null;
  const detail = tag.text.trim();
  const constant = ts
    .findAncestor(field, ts.isClassLike)
    ?.members.filter(ts.isPropertyDeclaration)
    .find(({ name }) => name.getText() === detail);
  if (constant?.initializer && ts.isNumericLiteral(constant.initializer))
    return Number(constant.initializer.text);
  throw new SourceError([{ kind: 'stray-bound', file: fileOf(field), line: tag.line, detail }]);
}
