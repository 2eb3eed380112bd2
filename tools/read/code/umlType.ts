import { splitTop } from './splitTop.js';

/** TypeScript's ways to say "a read-only X" or "a part of X". UML has only X. */
const WRAPPER = /\b(?:Readonly|Partial|Omit|Pick|Extract|Exclude)</;

const NAME = String.raw`[\p{L}\d_:]+(?:<[\p{L}\d_, ]+>)?`;
const LIST = '(?:Readonly)?Array|(?:Array|Linked)?List|(?:Hash|Tree)Set|Collection';
const NOTHING = String.raw` \| (?:null|undefined)`;

const NOTATIONS: readonly (readonly [RegExp, string])[] = [
  [/\breadonly /g, ''],
  [/(?<=\w)\['(\w+)'\]/g, '::$1'],
  [new RegExp(String.raw`\((${NAME})${NOTHING}\)\[\]`, 'gu'), '$1[]'],
  [new RegExp(String.raw`\b(?:${LIST})<(${NAME})>`, 'gu'), '$1[]'],
  [new RegExp(String.raw`^Optional<(${NAME})>$`, 'u'), '$1[0..1]'],
  [new RegExp(String.raw`\[ ?(${NAME}), \1 ?\]`, 'gu'), '$1[2]'],
  [new RegExp(String.raw`^(${NAME})${NOTHING}$`, 'u'), '$1[0..1]'],
  [/(?<=[\p{L}\d_>)\]])\[\]/gu, '[*]'],
];

/** `readonly Card[]` is `Card[*]` in UML, and an operation without a result has no type. */
export function umlType(type: string): string {
  if (type === 'void') return '';
  return NOTATIONS.reduce((text, [pattern, notation]) => text.replace(pattern, notation), unwrapped(type));
}

function unwrapped(type: string): string {
  const wrapper = WRAPPER.exec(type);
  if (wrapper === null) return type;
  const rest = type.slice(wrapper.index + wrapper[0].length);
  const [, inside = ''] = splitTop(`<${rest}`, '<>');
  const [wrapped = ''] = splitTop(inside, ',');
  return unwrapped(
    type.slice(0, wrapper.index) + wrapped + rest.trimStart().slice(inside.length).replace(/^ ?>/, ''),
  );
}
