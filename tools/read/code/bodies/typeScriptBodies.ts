import { ts } from 'ts-morph';
import { lineOf, findAll, hasModifier } from '../syntax.js';
import type { TypeIndex } from '../TypeIndex.js';
import { type ClassBody, fieldAssignment, type Phrase, type Routine } from './Phrase.js';
import { declaredIn, typeScriptPhrase } from './typeScriptPhrase.js';

/** The code of each class of a file, and that of its free functions. */
export function typeScriptBodies(file: ts.SourceFile, index: TypeIndex): ClassBody[] {
  const classes = findAll(file, ts.isClassLike).map((node): ClassBody => {
    const base = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
    const name = index.declaredBy(node)?.name ?? '';
    return {
      name,
      line: lineOf(node),
      base: base?.getText() ?? '',
      routines: node.members.flatMap(routinesOf),
    };
  });
  const functions = file.statements.filter(ts.isFunctionDeclaration).flatMap(routinesOf);
  return [...classes, { name: '', line: 1, base: '', routines: functions }];
}

function routinesOf(node: ts.ClassElement | ts.FunctionDeclaration): Routine[] {
  const line = lineOf(node);
  const name = node.name?.getText() ?? '';
  const isStatic = hasModifier(node, ts.ModifierFlags.Static);
  const initializer = { kind: 'initializer', name, line, isStatic, parameters: [] } as const;
  if (ts.isClassStaticBlockDeclaration(node))
    return [{ ...initializer, isStatic: true, body: typeScriptPhrase(node.body) }];
  if (ts.isPropertyDeclaration(node) && node.initializer)
    return [{ ...initializer, body: fieldAssignment(name, line, typeScriptPhrase(node.initializer)) }];
  if (!ts.isFunctionLike(node) || !('body' in node) || node.body === undefined) return [];
  const parameters = node.parameters.map(declaredIn);
  const body = typeScriptPhrase(node.body);
  if (!ts.isConstructorDeclaration(node))
    return [{ kind: ts.isGetAccessor(node) ? 'getter' : 'method', name, line, isStatic, parameters, body }];
  const all = [...parameterFields(node), ...body.parts];
  return [
    { kind: 'constructor', name: 'constructor', line, isStatic, parameters, body: { ...body, parts: all } },
  ];
}

/** `constructor(private deck: Deck)` assigns its field, as Java writes in full. */
function parameterFields(node: ts.ConstructorDeclaration): Phrase[] {
  return node.parameters
    .filter((parameter) => ts.isParameterPropertyDeclaration(parameter, node))
    .map(({ name }) => fieldAssignment(name.getText(), lineOf(name), typeScriptPhrase(name)));
}
