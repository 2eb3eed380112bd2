import type { Parameter } from '../code/SourceModel.js';
import { partsOf, splitTop } from '../code/splitTop.js';
import type { DrawnMember } from './Drawn.js';

type Signature = Pick<DrawnMember, 'name' | 'type' | 'parameters'>;

/** TypeScript also names members `[Symbol.iterator]`, `'a b'` or `1`. */
const NAME = /^(?:[\p{L}_$][\p{L}\d_$]*|\[.+\]|'.*'|".*"|\d+)$/u;
const LOOKS_LIKE_TYPE = /^\p{Lu}|[<\]]|^(?:int|long|short|byte|double|float|char|boolean|void)\b/u;

/** A field or an operation, in UML's order or in Java's. It is `null` if it names nothing, or a bracket is left open. */
export function readSignature(text: string, isConstructor: boolean): Signature | null {
  const [head = '', inside, ...after] = splitTop(text, '()');
  if (inside === undefined || splitTop(head, ':=').length > 1) {
    const field = typed(text);
    return NAME.test(field.name) ? { ...field, parameters: null } : null;
  }
  if (after.length === 0) return null;
  // Type parameters stand before Java's result, and after TypeScript's name.
  const { name, type } = typed(head.replace(/^<[^()]*?> (?=\S+ \S)|(?<=\S)<[^]*>$/, ''));
  if (!NAME.test(name) && !isConstructor) return null;
  const closing = text.indexOf(')', text.indexOf(inside, text.indexOf('(', head.length)) + inside.length);
  const result = text.slice(closing + 1).replace(/ ?\bthrows .*|^ ?(?::|->|→|;)? ?/g, '');
  return { name, type: result || type, parameters: partsOf(inside, ',').map(parameterOf) };
}

/** A word alone is the parameter's name, or its type. */
function parameterOf(written: string): Parameter {
  const text = written.replace(/^(?:final|in|out|inout) (?!:)|^\.\.\.(?=\p{L})/u, '');
  const { name, type } = typed(text);
  const isAlone = splitTop(text.replace(/ (?=[[<])/g, ''), ' :').length === 1;
  return { name, type: isAlone && LOOKS_LIKE_TYPE.test(text) ? text : type };
}

/** `name : Type`, `Type name` or `name Type`, without its default value. Brackets after the name are the type's. */
function typed(text: string): Parameter {
  const [declaration = ''] = splitTop(text, '=');
  const [before = '', ...after] = splitTop(declaration, ':;');
  const words = partsOf(before.replace(/ (?=[[<?]|\.\.\.)/g, '').replace('...', '... '), ' ');
  if (words.length > 2) return { name: before, type: '' };
  const [first = '', second = ''] = words;
  const isNameFirst = second === '' || (LOOKS_LIKE_TYPE.test(second) && !LOOKS_LIKE_TYPE.test(first));
  const name = isNameFirst ? first : second;
  const type = after.join(' : ').replace(/^ : /, '') || (isNameFirst ? second : first);
  const [, word = name, brackets = ''] = /^\/?([^[?]+)\??(\[.*\])?$/.exec(name) ?? [];
  return { name: word, type: type && type + brackets };
}
