import type { Macros } from './Macros.js';
import { unquoted } from './Macros.js';

const COMPARISON = /^(.+?) ?(==|!=|<=|>=|<|>) ?(.+)$/;

/** Whether the condition of an `!if` is true. It is `null` for one that only PlantUML itself could work out. */
export function holds(condition: string, macros: Macros): boolean | null {
  const text = condition.trim().replace(/^\(((?:[^()]|\([^()]*\))*)\)$/, '$1');
  const alternatives = text
    .split('||')
    .map((part) => part.split('&&').map((term) => termHolds(term, macros)));
  if (alternatives.flat().includes(null)) return null;
  return alternatives.some((terms) => terms.every((term) => term === true));
}

function termHolds(term: string, macros: Macros): boolean | null {
  const text = term.trim().replace(/^\(([^()]*)\)$/, '$1');
  const [, first = text, operator = '!=', second = '0'] = COMPARISON.exec(text) ?? [];
  const left = evaluated(first, macros);
  const right = evaluated(second, macros);
  if (left === null || right === null) return null;
  if (operator === '==') return left === right;
  if (operator === '!=') return left !== right;
  if (left === right) return operator.endsWith('=');
  return operator.startsWith('<') === Number(left) < Number(right);
}

/** A number, a text, a variable, or one of the functions that conditions are made of. */
export function evaluated(written: string, macros: Macros): string | null {
  const text = written.trim();
  if (/^(-?\d+|"[^"]*"|'[^']*')$/.test(text)) return unquoted(text);
  if (/^\$?\w+$/.test(text)) return macros.has(text) ? macros.expand(text).join() : null;
  const [, name, given = ''] = /^%(\w+)\(((?:[^()]|\(\))*)\)$/.exec(text) ?? [];
  if (name === 'true') return '1';
  if (name === 'false') return '0';
  if (name === 'variable_exists') return macros.has(unquoted(given)) ? '1' : '0';
  const opposite = name === 'not' ? holds(given, macros) : null;
  if (opposite === null) return null;
  return opposite ? '0' : '1';
}
