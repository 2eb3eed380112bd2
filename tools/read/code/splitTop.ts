/** Splits a type or a signature at a sign, except inside brackets. The `=>` of a function type is no sign. */
export function splitTop(text: string, signs: string): string[] {
  const parts = [];
  let start = 0;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/=>|[^\p{L}]/gu)) {
    if (')]}>'.includes(token)) depth--;
    if (depth === 0 && signs.includes(token)) {
      parts.push(text.slice(start, index));
      start = index + token.length;
    }
    if ('([{<'.includes(token)) depth++;
  }
  return [...parts, text.slice(start)].map((part) => part.trim());
}

/** The same without its empty parts. */
export function partsOf(text: string, signs: string): string[] {
  return splitTop(text, signs).filter((part) => part !== '');
}

/** `Map<K, V>` is `Map` with `K` and `V`. Any other type is itself, with nothing. */
export function genericOf(type: string): readonly [name: string, typeArguments: string[]] {
  const [, name, inside = ''] = /^([\p{L}\d_$.]+) ?<(.*)>$/u.exec(type) ?? [];
  return name === undefined ? [type, []] : [name, splitTop(inside, ',')];
}

/** The collections and maps of both languages. */
export const COLLECTION = /(List|Set|Map|Queue|Deque|Stack|Vector|Collection|Iterable|Array|Hashtable)$/;
