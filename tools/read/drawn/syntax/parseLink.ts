import { Cursor } from './Cursor.js';

/** `head` is as written, and `words` what stands between quotes. An association class hangs from a pair of names. */
export type LinkEnd = Readonly<{ names: readonly string[]; head: string; words: string }>;

/** A line between two shapes, before anything is made of its heads and words. */
export type Link = Readonly<{
  left: LinkEnd;
  right: LinkEnd;
  isDashed: boolean;
  isHidden: boolean;
  label: string;
}>;

const LEFT_HEAD = /<\|[|:]?|<_?|\}[o|]?|\|[o|]|\(\)|[*#+^)]|[ox](?=[-.=])/y;
const RIGHT_HEAD = /[|:]?\|>|_?>|[o|]?\{|[o|]\||\(\)|[*+^(]|#(?![\w])|[ox](?![\p{L}\d_$])/uy;

const STYLE = String.raw`(?:\[[^\]]*\])?`;
const DIRECTION = String.raw`(?:(?:left|right|up|down|le?|ri?|u|do?)(?=[-.=[>|*(0]))?`;
const SOCKET = String.raw`(?:\(?0\)?(?=[-.=]))?`;
const SHAFT = new RegExp(`[-.=]+${STYLE}${DIRECTION}${SOCKET}${STYLE}[-.=]*`, 'iy');

const QUALIFIER = /\[[^[\]]+\]/y;

/** A name may hold a dash where no shaft can follow. */
const LAST_NAME = /[\p{L}\d_$]+(?:-[\p{L}\d_$]+)+/uy;

/** `A [key] "words" <-[style]up-> "words" B #colour : label`, where only the names and a shaft are required. */
export function parseLink(text: string): Link | null {
  const cursor = new Cursor(text);
  const leftNames = takeNames(cursor);
  cursor.take(QUALIFIER);
  const leftWords = takeWords(cursor);
  const leftHead = cursor.take(LEFT_HEAD) ?? '';
  const shaft = cursor.take(SHAFT);
  if (leftNames.length === 0 || shaft === null) return null;
  const rightHead = cursor.take(RIGHT_HEAD) ?? '';
  const right = takeRightEnd(cursor, rightHead);
  const look = cursor.take(/(?:#[\w#;.:|/\\-]*\w ?|\[\[.*?\]\] ?)+/y) ?? '';
  const stereotype = cursor.take(/<<.*?>>/y) ?? '';
  const label = cursor.take(/:/y) === null ? '' : cursor.rest();
  if (right === null || !cursor.isAtEnd) return null;
  return {
    left: { names: leftNames, head: leftHead, words: leftWords },
    right,
    isDashed: shaft.replace(/\[.*?\]/g, '').includes('.') || /dashed|dotted/i.test(shaft + look),
    isHidden: /hidden/i.test(shaft),
    label: `${stereotype} ${label}`.trim(),
  };
}

function takeRightEnd(cursor: Cursor, head: string): LinkEnd | null {
  // In `C .. (A, B)`, the bracket is no head.
  const pair = head === '(' ? cursor.take(/[^(),]+,[^(),]+\)/y) : null;
  if (pair !== null) return { names: namesInPair(pair), head: '', words: '' };
  const words = takeWords(cursor);
  cursor.take(QUALIFIER);
  const dashed = cursor.take(LAST_NAME);
  const names = dashed === null ? takeNames(cursor) : [dashed];
  if (names.length > 0) return { names, head, words };
  // What looked like words was the name.
  return words === '' ? null : { names: [words], head, words: '' };
}

function takeNames(cursor: Cursor): string[] {
  const pair = cursor.take(/\([^(),]+,[^(),]+\)/y);
  if (pair !== null) return namesInPair(pair);
  const name = cursor.name();
  cursor.skipGenerics();
  return name === null ? [] : [name.replaceAll('"', '')];
}

function namesInPair(pair: string): string[] {
  return pair.split(',').map((name) => name.replace(/[()"]/g, '').trim());
}

/** `"0..5"`, or `"0..5"/"role"`. */
function takeWords(cursor: Cursor): string {
  const words = cursor.quoted() ?? '';
  if (cursor.take(/\//y) === null) return words;
  return `${words}\\n${cursor.quoted() ?? cursor.name() ?? ''}`;
}
