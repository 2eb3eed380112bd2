import { oneLine } from '../oneLine.js';
import type { DrawnArrow, DrawnEnd, DrawnRole, Line, Words } from './Drawn.js';
import { SIGNS } from './readMembers.js';
import type { Shape } from './Shape.js';
import type { Link, LinkEnd } from './syntax/parseLink.js';
import { plainText } from './text/plainText.js';

/** Where an arrow touches a box. */
export type Joint = Readonly<{ box: Shape; attribute: string | null }>;

const TRIANGLE = /<\||\|>|\^/;

const CROWS_FEET: Readonly<Record<string, string>> = {
  '||': '1',
  '|o': '0..1',
  'o|': '0..1',
  '}|': '1..*',
  '|{': '1..*',
  '}o': '*',
  'o{': '*',
  '}': '*',
  '{': '*',
};

/** `1`, `*`, `n`, `0..5`, `0-5`, `0,n`, `20/21`, or `0..SLOTS` with a constant for its bound. */
const MULTIPLICITY =
  /(?<![\p{L}\d_])(?:\d+(?: ?(?:\.+|[/,à]|-(?= ?[\d*])) ?(?:\d+|\*|[\p{L}_][\p{L}\d_]*)?|\+(?![\p{L}_ ]))?|\*|(?:[nN]|many|plusieurs)(?![\p{L}\d_]))/u;
const ROLE = /(?:[-+#~] ?)?\/?[\p{L}_$][\p{L}\d_$]*/gu;

const USE = 'uses?|utilis|calls?|appel|creat|cr[ée]{2}|insta|d[ée]pend|import|throw|inject';
const DEPENDENCY = new RegExp(`(?:<<|«) ?(?:${USE})|^(?:${USE})\\p{L}*[ <>;]*$`, 'iu');

/** What a line between two boxes means in UML. One that is hidden, or only nests a class in another, means nothing. */
export function arrowOf({ line, text }: Line, link: Link, left: Joint, right: Joint): DrawnArrow | null {
  if (link.isHidden || link.left.head === '+' || link.right.head === '+') return null;
  const label = plainText(link.label).replaceAll('"', '').trim();
  const first = endOf(link.left, left);
  const second = endOf(link.right, right);
  const isPlain = link.left.head + link.right.head === '';
  const isLollipop = (end: LinkEnd, { box }: Joint): boolean =>
    end.head === '()' || (isPlain && box.isCircle);
  const arrow = { line, text, isDashed: link.isDashed, label: wordsIn(label) };
  if (isLollipop(link.left, left))
    return { ...arrow, kind: 'parent', isDashed: true, from: second, to: first };
  if (isLollipop(link.right, right))
    return { ...arrow, kind: 'parent', isDashed: true, from: first, to: second };
  if (TRIANGLE.test(link.right.head)) return { ...arrow, kind: 'parent', from: first, to: second };
  if (TRIANGLE.test(link.left.head)) return { ...arrow, kind: 'parent', from: second, to: first };
  const saysUse = [label, link.left.words, link.right.words].some((words) => DEPENDENCY.test(words));
  const saysField = [first, second].some(
    (end) => end.hasDiamond || end.roles.some(({ visibility }) => visibility),
  );
  const isDependency = link.isDashed
    ? !saysField
    : saysUse && !saysField && arrow.label.roles.every(isUnsigned);
  const kind = isDependency ? 'dependency' : 'association';
  const goesLeft =
    first.isPointed === second.isPointed ? second.hasDiamond && !first.hasDiamond : first.isPointed;
  return goesLeft ? { ...arrow, kind, from: second, to: first } : { ...arrow, kind, from: first, to: second };
}

function isUnsigned({ visibility }: DrawnRole): boolean {
  return visibility === null;
}

function endOf({ head, words }: LinkEnd, joint: Joint): DrawnEnd {
  const { roles, multiplicity } = wordsIn(plainText(words));
  return {
    ...joint,
    roles,
    multiplicity: multiplicity ?? CROWS_FEET[head] ?? null,
    isPointed: /[<>]/.test(head),
    hasDiamond: head === '*' || head === 'o',
  };
}

/** A role may give its type, as an attribute does: `-hand : Card`. */
function wordsIn(text: string): Words {
  const lines = text.replace(/\{[^{}]*\}|<<[^<>]*>>|«[^«»]*»|<[^<>]*>|(?<!\p{L})static\b/gu, '').split('\n');
  const multiplicity = lines
    .map((line) => MULTIPLICITY.exec(line)?.[0].trim())
    .find((found) => found !== undefined);
  const words = oneLine(lines.map((line) => line.replace(MULTIPLICITY, ' ').replace(/:.*/, '')).join(' '));
  const roles = Array.from(words.matchAll(ROLE), ({ 0: role, index }) => {
    // The dash of `fait-partie` is no visibility.
    const isSigned = index === 0 || !/\p{L}/u.test(words.charAt(index - 1));
    const visibility = isSigned ? (SIGNS.get(role.charAt(0)) ?? null) : null;
    return { text: role, name: role.replace(/^[-+#~ /]+/, ''), visibility };
  });
  return { roles, multiplicity: multiplicity ?? null };
}
