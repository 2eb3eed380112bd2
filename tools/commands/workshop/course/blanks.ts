// The workshop is cut from the real source, so the two cannot drift apart.
import { ts } from 'ts-morph';
import { findAll } from '../../../read/code/syntax.js';
import { type Blank, stubOf } from './Task.js';

/** The file with these bodies left to write. Signatures and comments stay. */
export function withBlanks(source: string, blanks: readonly Blank[]): string {
  return blanks.reduce((text, blank) => {
    const body = bodyOf(blank.member, text);
    const margin = marginOf(body.parent);
    return `${text.slice(0, body.getStart())}{\n${margin}  ${stubOf(blank)}\n${margin}}${text.slice(body.end)}`;
  }, source);
}

export function bodyOf(member: string, source: string): ts.Block {
  const [body] = findAll(declarationOf(member, source), ts.isBlock);
  if (body === undefined) throw new Error(`${member} has no body`);
  return body;
}

/** One member as the file has it, with its comment. */
export function memberText(member: string, source: string): string {
  const declaration = declarationOf(member, source);
  return declaration
    .getFullText()
    .replaceAll(`\n${marginOf(declaration)}`, '\n')
    .trim();
}

function declarationOf(member: string, text: string): ts.Node {
  const file = ts.createSourceFile('step.ts', text, ts.ScriptTarget.Latest, true);
  const declaration = file.statements
    .flatMap((statement): readonly ts.Node[] =>
      ts.isClassDeclaration(statement) ? statement.members : [statement],
    )
    .find((node) => nameOf(node)?.getText() === member);
  if (declaration === undefined) throw new Error(`There is no ${member} to cut`);
  return declaration;
}

function nameOf(node: ts.Node): ts.Node | undefined {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations[0]?.name;
  return ts.isClassElement(node) || ts.isFunctionDeclaration(node) ? node.name : undefined;
}

function marginOf(node: ts.Node): string {
  return ts.isClassElement(node) ? '  ' : '';
}
