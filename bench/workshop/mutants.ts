// Small wrong changes to the body of a method, of the kinds that a student makes.
import { ts } from 'ts-morph';

export type Mutant = Readonly<{ start: number; end: number; text: string }>;

const OPERATORS: Readonly<Record<string, readonly string[]>> = {
  '===': ['!=='],
  '!==': ['==='],
  '<': ['<=', '>='],
  '<=': ['<', '>', '==='],
  '>': ['>=', '<='],
  '>=': ['>', '<', '==='],
  '&&': ['||'],
  '||': ['&&'],
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
  '/': ['*'],
  '+=': ['=', '-='],
  '-=': ['=', '+='],
};

const NAMES: Readonly<Record<string, string>> = {
  active: 'opponent',
  opponent: 'active',
  min: 'max',
  max: 'min',
  some: 'every',
  every: 'some',
  floor: 'ceil',
};

export function mutantsOf(body: ts.Node): Mutant[] {
  const mutants: Mutant[] = [];
  const visit = (node: ts.Node): void => {
    for (const text of replacementsOf(node)) mutants.push({ start: node.getStart(), end: node.end, text });
    node.forEachChild(visit);
  };
  body.forEachChild(visit);
  return mutants;
}

function replacementsOf(node: ts.Node): string[] {
  const text = node.getText();
  const { parent } = node;
  if (ts.isBinaryExpression(parent) && parent.operatorToken === node) return [...(OPERATORS[text] ?? [])];
  if (ts.isExpressionStatement(node)) return [';'];
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) return [NAMES[text] ?? []].flat();
  if (ts.isNumericLiteral(node)) return [String(Number(text) + 1)];
  if (text === 'true' || text === 'false') return [String(text === 'false')];
  return [...halvesOf(node), ...(isCondition(node) ? ['true', 'false'] : [])];
}

/** One side of a sum or of a condition is forgotten, or a bound, or a filter. */
function halvesOf(node: ts.Node): string[] {
  if (ts.isBinaryExpression(node) && ['&&', '||', '+', '-', '*', '/'].includes(node.operatorToken.getText()))
    return [node.left.getText(), node.right.getText()];
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return [];
  const { name, expression } = node.expression;
  if (name.text === 'filter') return [expression.getText()];
  return expression.getText() === 'Math'
    ? node.arguments.filter((part) => !ts.isSpreadElement(part)).map((part) => `(${part.getText()})`)
    : [];
}

function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  return ts.isIfStatement(parent)
    ? parent.expression === node
    : ts.isConditionalExpression(parent) && parent.condition === node;
}
