import type { DrawnArrow, DrawnBox, DrawnRole } from './Drawn.js';
import { SIGNS, unescaped } from './readMember.js';

export const BOX_NAME = String.raw`"[^"]+"|[\p{L}\d_$]+(?:(?:\.|::)[\p{L}\d_$]+)*`;

const HEAD = String.raw`<\||\|>|[<>*#+^{}]|\b[ox]|[ox]\b`;

/** A box, its end's words, a head, the shaft, a head, the other end's words, its box, and the label. */
const ARROW = new RegExp(
  String.raw`^(${BOX_NAME})(?: ?<[^-.|=>]+>)? ?(?:"([^"]*)")? ?(${HEAD})?` +
    String.raw`([-.=]+(?:\[[^\]]*\])?(?:(?:up?|do?|down|le?|left|ri?|right)(?=[-.=[>|]))?(?:\[[^\]]*\])?[-.=]*)` +
    String.raw`(${HEAD})? ?(?:"([^"]*)")? ?(${BOX_NAME})(?: ?<[^:]+>)?(?: #\S+)? ?(?::(.*))?$`,
  'u',
);
const MULTIPLICITY = /(?<![\p{L}\d_])(?:\d+|\*|n(?![\p{L}\d_]))(?: ?(?:\.+|[/,]) ?(?:\d+|\*|n\b)?)?/u;
const ROLE = /(?:[-+#~] ?)?\/?[\p{L}_$][\p{L}\d_$]*/gu;
const SIGNED_ROLE = /(?<=^| )[-+#~] ?\/?[\p{L}_$][\p{L}\d_$]*/gu;
const DEPENDENCY = /(?:^|<<|«) ?(?:use|utilise|call|appel|creat|cr[ée]e|insta)/i;

/** An arrow of any length and direction. `boxOf` finds what a name stands for: `null` for a note or a package. */
export function readArrow(
  text: string,
  line: number,
  boxOf: (name: string) => DrawnBox | null,
): DrawnArrow[] | null {
  const match = ARROW.exec(text);
  if (match === null) return null;
  const [first = '', firstEnd = '', left = '', shaft = ''] = match.slice(1);
  const [right = '', secondEnd = '', second = '', label = ''] = match.slice(5);
  const [one, other] = [boxOf(first), boxOf(second)];
  if (one === null || other === null || shaft.includes('hidden') || (left + right).includes('+')) return [];

  const isDiamond = (head: string): boolean => head === '*' || head === 'o';
  const goesRight = /[>^]/.test(right) || (isDiamond(left) && !right.includes('<'));
  const goesLeft = /[<^]/.test(left) || (isDiamond(right) && !goesRight);
  const isLine = !goesLeft && !goesRight;
  let kind: DrawnArrow['kind'] = isLine ? 'line' : 'association';
  if (/[|^]/.test(left + right)) kind = 'parent';
  else if (DEPENDENCY.test(label)) kind = 'use';
  // A dependency is a matter of judgement, and is not compared.
  if (kind !== 'parent' && /^[^[]*\.|dashed|dotted/.test(shaft)) return [];
  const way = (from: DrawnBox, to: DrawnBox, end: string): DrawnArrow[] =>
    rolesOf(end, label).map((role) => ({ kind, line, from, to, ...role }));
  return [
    ...(goesRight || isLine ? way(one, other, secondEnd) : []),
    ...(goesLeft || isLine ? way(other, one, firstEnd) : []),
  ];
}

/** A word of the label is a role only after a visibility: "owns" is the name of the association. */
function rolesOf(end: string, label: string): DrawnRole[] {
  const words = unescaped(end.replace(/\{[^}]*\}|<<[^>]*>>|«[^»]*»/g, ''));
  const multiplicity = MULTIPLICITY.exec(words)?.[0].trim() ?? null;
  const roles = words.replace(MULTIPLICITY, ' ').match(ROLE) ?? unescaped(label).match(SIGNED_ROLE) ?? [''];
  return roles.map((text) => ({
    text,
    name: text.replace(/^[-+#~ /]+/, ''),
    visibility: SIGNS[text.charAt(0)] ?? null,
    multiplicity,
  }));
}
