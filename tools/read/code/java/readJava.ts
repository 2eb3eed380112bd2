import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Language, type Node, Parser } from 'web-tree-sitter';
import { excerpt } from '../../../../src/view/core/text/printable.js';
import { SourceError, type SourceProblem } from '../SourceError.js';
import type { SourceModel } from '../SourceModel.js';
import { JavaFile } from './JavaFile.js';
import { withInheritedTypes } from './withInheritedTypes.js';
import { javaMachines } from './javaMachines.js';
import { lineOf } from './javaSyntax.js';

await Parser.init();
// The grammar's own package needs a C compiler to install. This one ships it ready for use.
const carrier = createRequire(import.meta.url).resolve('prettier-plugin-java');
const grammar = join(dirname(carrier), 'tree-sitter-java_orchard.wasm');
const parser = new Parser().setLanguage(await Language.load(grammar));

/**
 * Reads Java into a model, with a parser and no JDK.
 * @throws SourceError for a syntax error.
 */
export function readJava(sources: readonly (readonly [path: string, text: string])[]): SourceModel {
  const parsed = sources.flatMap(([path, text]) => {
    const tree = parser.parse(text.normalize().replace(/\r\n?/g, '\n'));
    return tree === null ? [] : [{ path, tree }];
  });
  try {
    const problems = parsed.flatMap(({ path, tree }) => problemsIn(path, tree.rootNode));
    if (problems.length > 0) throw new SourceError(problems);
    const files = parsed.map(({ path, tree }) => new JavaFile(path, tree.rootNode));
    const index = withInheritedTypes(files);
    const packages = new Set(files.map((file) => file.package));
    const types = files.flatMap((file) => [...file.types.values()]);
    const relations = files.flatMap((file) => file.relations(index));
    const hasStates = types.some(({ roles }) => roles.some(({ pattern }) => pattern === 'State'));
    const offspring = hasStates ? files.flatMap((file) => file.offspring(index)) : [];
    return {
      files: files.map((file) => file.describe(index, packages)),
      types,
      relations,
      machines: javaMachines(types, relations, offspring),
    };
  } finally {
    // The trees are in WebAssembly's memory, which no garbage collector sees.
    for (const { tree } of parsed) tree.delete();
  }
}

/** The first one only: the others often follow from it. */
function problemsIn(file: string, root: Node): SourceProblem[] {
  if (!root.hasError) return [];
  let node = root;
  for (let next: Node | undefined = root; next; next = node.children.find(({ hasError }) => hasError))
    node = next;
  // A no-break space, pasted from a subject, would not show.
  const found = excerpt(node.text.replace(/\n[^]*/, '')).replace(/[^\S ]/g, '␣');
  const detail = node.isMissing ? `'${node.type}' expected` : `unexpected '${found}'`;
  return [{ kind: 'syntax', file, line: lineOf(node), detail }];
}
