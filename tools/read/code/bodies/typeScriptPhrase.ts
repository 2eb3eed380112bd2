import { ts } from 'ts-morph';
import { oneLine } from '../../oneLine.js';
import type { Parameter } from '../SourceModel.js';
import { lineOf } from '../syntax.js';
import { DEEPEST, NOTHING, phrase, type Phrase } from './Phrase.js';

let depth = 0;

/** A piece of TypeScript, as a phrase. */
export function typeScriptPhrase(node: ts.Node | undefined): Phrase {
  if (node === undefined || depth > DEEPEST) return NOTHING;
  const line = lineOf(node);
  depth++;
  const read = word(node, line) ?? expression(node, line) ?? statement(node, line);
  depth--;
  return read;
}

export function declaredIn({ name, type }: ts.ParameterDeclaration | ts.VariableDeclaration): Parameter {
  return { name: name.getText(), type: oneLine(type?.getText() ?? '') };
}

function read(...nodes: (ts.Node | undefined)[]): Phrase[] {
  return nodes.map(typeScriptPhrase);
}

function inside(node: ts.Node): Phrase[] {
  const parts: Phrase[] = [];
  node.forEachChild((child) => {
    if (!ts.isTypeNode(child) && !ts.isClassLike(child)) parts.push(typeScriptPhrase(child));
  });
  return parts;
}

function word(node: ts.Node, line: number): Phrase | undefined {
  if (node.kind === ts.SyntaxKind.ThisKeyword) return phrase('this', line);
  if (node.kind === ts.SyntaxKind.SuperKeyword) return phrase('super', line);
  if (node.kind === ts.SyntaxKind.NullKeyword) return phrase('null', line);
  if (ts.isStringLiteralLike(node)) return phrase('text', line, [], { name: node.text });
  if (ts.isIdentifier(node))
    return phrase(node.text === 'undefined' ? 'null' : 'name', line, [], { name: node.text });
  if (ts.isToken(node)) return phrase('literal', line, [], { name: node.getText() });
  return undefined;
}

function expression(node: ts.Node, line: number): Phrase | undefined {
  if (ts.isParenthesizedExpression(node) || ts.isAwaitExpression(node) || ts.isNonNullExpression(node))
    return typeScriptPhrase(node.expression);
  if (ts.isPropertyAccessExpression(node))
    return phrase('member', lineOf(node.name), read(node.expression), { name: node.name.text });
  if (ts.isElementAccessExpression(node))
    return phrase('index', line, read(node.expression, node.argumentExpression));
  if (ts.isCallExpression(node)) return call(node, line);
  if (ts.isNewExpression(node)) {
    const given = node.typeArguments?.map((type) => oneLine(type.getText())).join();
    const type = node.expression.getText() + (given === undefined ? '' : `<${given}>`);
    return phrase('new', line, node.arguments?.map(typeScriptPhrase), { type });
  }
  if (ts.isArrayLiteralExpression(node)) return phrase('list', line, inside(node));
  if (ts.isSpreadElement(node)) return phrase('spread', line, read(node.expression));
  if (ts.isPropertyAssignment(node)) return typeScriptPhrase(node.initializer);
  if (ts.isAssertionExpression(node))
    return phrase('cast', line, read(node.expression), { type: oneLine(node.type.getText()) });
  if (ts.isConditionalExpression(node))
    return phrase('if', line, read(node.condition, node.whenTrue, node.whenFalse));
  if (ts.isBinaryExpression(node)) return binary(node, line);
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    const counts = [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(node.operator);
    return counts ? phrase('assign', line, read(node.operand, undefined), { name: '++' }) : undefined;
  }
  if (!ts.isFunctionLike(node) || !('body' in node)) return undefined;
  const parameters = node.parameters.map((parameter) => phrase('declare', line, [], declaredIn(parameter)));
  return phrase('lambda', line, [...parameters, ...read(node.body)]);
}

function call(node: ts.CallExpression, line: number): Phrase {
  const called = typeScriptPhrase(node.expression);
  const given = node.arguments.map(typeScriptPhrase);
  if (called.kind === 'member') return phrase('call', called.line, [...called.parts, ...given], called);
  return phrase('call', line, [called, ...given], { name: called.kind === 'super' ? 'constructor' : '' });
}

function binary({ left, operatorToken, right }: ts.BinaryExpression, line: number): Phrase {
  const name = operatorToken.getText();
  if (name === 'instanceof') return phrase('is', line, read(left), { type: right.getText() });
  const sides = read(left, right);
  if (/^[!=]==?$/.test(name)) return phrase('equals', line, sides, { name });
  if (name === '??' || name === '||') return phrase('either', line, sides, { name });
  return phrase(/^(?![<>]=$).*=$/.test(name) ? 'assign' : 'group', line, sides, { name });
}

function statement(node: ts.Node, line: number): Phrase {
  if (ts.isExpressionStatement(node)) return typeScriptPhrase(node.expression);
  if (ts.isVariableDeclaration(node))
    return phrase('declare', line, read(node.initializer), declaredIn(node));
  if (ts.isReturnStatement(node)) return phrase('return', line, inside(node));
  if (ts.isThrowStatement(node)) return phrase('throw', line, inside(node));
  if (ts.isIfStatement(node))
    return phrase('if', line, read(node.expression, node.thenStatement, node.elseStatement));
  if (ts.isSwitchStatement(node))
    return phrase('switch', line, read(node.expression, ...node.caseBlock.clauses));
  if (ts.isCaseClause(node) || ts.isDefaultClause(node)) {
    const labels = phrase('list', line, ts.isCaseClause(node) ? read(node.expression) : []);
    return phrase('case', line, [labels, ...node.statements.map(typeScriptPhrase)]);
  }
  if (ts.isForOfStatement(node) && ts.isVariableDeclarationList(node.initializer))
    return phrase('each', line, read(node.initializer.declarations[0], node.expression, node.statement));
  return phrase(ts.isIterationStatement(node, false) ? 'loop' : 'group', line, inside(node));
}
