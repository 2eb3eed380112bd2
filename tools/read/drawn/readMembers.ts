import type { Visibility } from '../code/SourceModel.js';
import { partsOf, splitTop } from '../code/splitTop.js';
import { oneLine } from '../oneLine.js';
import type { DrawnMember, Line } from './Drawn.js';
import { readSignature } from './readSignature.js';
import { plainText } from './text/plainText.js';

export const SIGNS: ReadonlyMap<string, Visibility> = new Map([
  ['+', 'public'],
  ['#', 'protected'],
  ['~', 'package'],
  ['-', 'private'],
]);

/** A rule across the box, with or without a title; an ellipsis; a sign that nothing follows; a comment of Java's. */
const NO_MEMBER =
  /^(?:(--|==|__|\.\.).*\1|(?:--|==|\.\.)(?: .*)?|[-=_.…]*|[+#~{]|\{method\} …|\/\*.*|\*\/?|\/\/(?!.*\/\/).*)$/;

/** PlantUML prints these as they stand. People write them all the same. */
const REMARK = / ?\/\*.*?\*\/| ?(?<![:/])\/\/(?!.*\/\/).*| '(?:[^']*$| .*)/g;

const MODIFIER =
  /\{ ?(?:static|classifier|abstract|field|method) ?\}|<<[^<>]*>>|«[^«»]*»|(?<!\S)@\w+(?:\([^()]*\))?/gi;
const STRAY_MODIFIER = /[[(<] ?(?:static|abstract) ?[\])>}]|\{(?:static|abstract)[\])]/i;
const KEYWORD =
  /^(?:(?:public|protected|private|static|abstract|final|readonly|async|default|synchronized|const|override) +(?![:(]))*/;

/** `{readOnly}`, `{redefines Card.play}`. Braces with a colon in them are a type of TypeScript's. */
const PROPERTY = / ?\{[^{}:]*\}/g;

/** One line of a box, which may name several members, or none. It is `null` if it cannot be understood. */
export function readMembers({ line, text: written }: Line, isOfEnum: boolean): DrawnMember[] | null {
  if (NO_MEMBER.test(written)) return [];
  // A generated line may be any literal of a union, such as `static ;`.
  const isVerbatim = /^\{field\} (?![-+#~]|\{static|\{abstract)/.test(written);
  const uncommented = /^\{(field|method)\}/.test(written) ? written : written.replace(REMARK, '');
  const strayModifier = STRAY_MODIFIER.exec(uncommented)?.[0] ?? null;
  const bare = uncommented.replace(MODIFIER, '').replace(STRAY_MODIFIER, '').trim();
  const [, before = '', sign = '', after = ''] =
    /^((?:<[^<>]*>|\*\*|__|(?:static|abstract) )*)\\?(?:([-+#~])|\* )?(.*)$/s.exec(bare) ?? [];
  const rest = oneLine(plainText(before + after.trim()));
  const keywords = isVerbatim ? '' : (KEYWORD.exec(rest)?.[0] ?? '');
  const text = isVerbatim ? rest : rest.slice(keywords.length).replace(/ ?[;,]$/, '');
  const marks = [
    keywords,
    strayModifier,
    ...(uncommented.match(MODIFIER) ?? []),
    ...(text.match(PROPERTY) ?? []),
  ].join(' ');
  const common = {
    line,
    visibility: SIGNS.get(sign) ?? [...SIGNS.values()].find((word) => keywords.includes(word)) ?? null,
    isStatic: /stati[cq]|classifier/i.test(marks) || /<u>|^[-+#~ ]*__.*__$/.test(bare),
    isAbstract: /abstra/i.test(marks) || /<i>|^[-+#~ ]*\/\/.*\/\/$/.test(bare),
    isConstructor: /creat|construct/i.test(marks),
    redefines: /red[eé]fin|overrid/i.test(marks),
    strayModifier,
  };
  if (text === '' && !isVerbatim) return [];
  const parts = isVerbatim ? [text] : declarationsIn(text.replace(PROPERTY, ''), isOfEnum);
  const members = parts.flatMap((part) => {
    const literal = isVerbatim ? { name: part, type: '', parameters: null } : null;
    const signature = readSignature(part, common.isConstructor) ?? literal;
    return signature === null ? [] : [{ ...common, ...signature, text: parts.length > 1 ? part : text }];
  });
  return members.length === parts.length ? members : null;
}

/** `x, y : int`, `int x, y` and `x : int; y : int` each declare two. So does `RED, GREEN` in an enum. */
function declarationsIn(text: string, isOfEnum: boolean): string[] {
  const parts = partsOf(text, ',;');
  const typeOf = (part = ''): string | undefined => splitTop(part, ':')[1];
  const isWord = (part: string): boolean => /^[\p{L}_$][\p{L}\d_$]*(?: ?=.*)?$/u.test(part);
  const [first = '', ...others] = parts;
  if (others.length === 0) return [text];
  if (isOfEnum || parts.every((part) => typeOf(part) !== undefined || part.endsWith(')'))) return parts;
  const shared = typeOf(parts.at(-1));
  if (shared !== undefined && parts.slice(0, -1).every(isWord))
    return parts.map((part) => (isWord(part) ? `${part} : ${shared}` : part));
  if (text.includes(';') || typeOf(first) !== undefined || !others.every(isWord)) return [text];
  const type = splitTop(first, '=')[0]?.replace(/ ?\S+$/, '') ?? '';
  return [first, ...others.map((name) => `${type} ${name}`.trim())];
}
