import type { Parameter, Visibility } from '../code/SourceModel.js';
import { partsOf, splitTop } from '../code/splitTop.js';
import type { DrawnMember } from './Drawn.js';

export const SIGNS: Readonly<Record<string, Visibility>> = {
  '+': 'public',
  '#': 'protected',
  '~': 'package',
  '-': 'private',
};

const MODIFIER = /\{(?:static|classifier|abstract|field|method)\}|<<[^<>]*>>|«[^«»]*»|<\/?[biu]>/gi;
const KEYWORD = /^(?:(?:public|protected|private|static|abstract|final|readonly|async) +(?![:(]))*/;
const PROPERTY =
  / ?\{ ?(?:read ?only|final|frozen|leaf|const|ordered|unique|query|override|redefines)[\w ,]*\}/gi;
const NAME = /^(?:[\p{L}_$][\p{L}\d_$]*|\[.+\]|'.*'|".*"|\d+)$/u;
const LOOKS_LIKE_TYPE = /^\p{Lu}|[<\]]|^(?:int|long|short|byte|double|float|char|boolean|void)\b/u;

/** PlantUML's `\n`, and its way of writing any character. */
export function unescaped(text: string): string {
  const spelt = text
    .replace(/\\[ntlr]/g, ' ')
    .replace(/<U\+([\da-f]{4,5})>/gi, (_, code: string) => String.fromCodePoint(parseInt(code, 16)));
  return spelt.replace(/\s+/g, ' ').trim();
}

/** One line of a box, in UML's order or in Java's. It is `null` if it names no member. */
export function readMember(written: string, line: number): DrawnMember | null {
  const bare = written.replace(MODIFIER, '').trim();
  const sign = SIGNS[bare.charAt(0)];
  const rest = unescaped(sign ? bare.slice(1) : bare);
  // A generated line may be any literal of a union, such as `static ;`.
  const isVerbatim = written.startsWith('{field}');
  const keywords = isVerbatim ? '' : (KEYWORD.exec(rest)?.[0] ?? '');
  const text = isVerbatim ? rest : rest.slice(keywords.length).replace(/ ?[;,]$/, '');
  const modifiers = `${keywords} ${written.match(MODIFIER)?.join(' ') ?? ''}`;
  const isConstructor = /creat|construct/i.test(modifiers);

  const declaration = text.replace(PROPERTY, '');
  const [head = '', ...others] = splitTop(declaration, '()');
  const [inside = ''] = others;
  const isOperation = others.length > 0 && splitTop(head, ':=').length === 1;
  if (isOperation && others.length < 2 && !isVerbatim) return null;
  const { name, type } = typed(isOperation ? head.replace(/(?<=\S)<[^]*>$/, '') : declaration);
  const result = declaration.slice(declaration.indexOf(inside, head.length + 1) + inside.length);
  if (!NAME.test(name) && !isConstructor && !isVerbatim) return null;
  return {
    line,
    text,
    name,
    type: isOperation ? result.replace(/^ ?\) ?:? ?/, '') || type : type,
    visibility: sign ?? Object.values(SIGNS).find((word) => keywords.includes(word)) ?? null,
    isStatic: /static|classifier|<u>/i.test(modifiers),
    isAbstract: /abstract|<i>/i.test(modifiers),
    isConstructor,
    parameters: isOperation ? partsOf(inside, ',').map(parameter) : null,
  };
}

/** A word alone is the parameter's name, or its type. */
function parameter(text: string): Parameter {
  const { name, type } = typed(text.replace(/^(?:final|in|out|inout) (?!:)|^\.\.\.(?=\p{L})/u, ''));
  return { name, type: LOOKS_LIKE_TYPE.test(name) && !/[ :]/.test(text) ? text : type };
}

/** `name : Type`, `Type name` or `name Type`, without its default value. Brackets after the name are the type's. */
function typed(text: string): Parameter {
  const [declaration = ''] = splitTop(text, '=');
  const [before = '', ...after] = splitTop(declaration, ':;');
  const words = partsOf(before.replace(/ (?=[[<?]|\.\.\.)/g, '').replace('...', '... '), ' ');
  const [first = '', second = ''] = words;
  const isNameFirst =
    after.length > 0 || second === '' || (LOOKS_LIKE_TYPE.test(second) && !LOOKS_LIKE_TYPE.test(first));
  const [name, type] = isNameFirst ? [first, after.join(' : ') || second] : [second, first];
  if (words.length > 2) return { name: before, type: '' };
  const [, word = name, brackets = ''] = /^\/?([^[?]+)\??(\[.*\])?$/.exec(name) ?? [];
  return { name: word, type: type && type + brackets };
}
