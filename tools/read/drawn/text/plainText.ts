/** PlantUML's own markup, by its HTML-like tags. `List<U>` and `<T>` are generics. */
const TAG =
  /<\/?(?:[biusw]|strike|del|plain|su[bp])>|<\/?(?:color|size|font|back|[usw](?=:))(?:[:= ][^<>]*)?>|<[&$][\w-]+>|<img[: ][^<>]*>/g;

/** Bold, italics, a typewriter's face, a line under. `__init__(` is a name. */
const EMPHASIS = /(\*\*|\/\/|""|__(?!\w+__\())(?=\S)(.+?)\1/g;

/** What the eye reads of a label or a member: no markup, no link, and PlantUML's escapes spelt out. */
export function plainText(written: string): string {
  return written
    .replace(/\[\[\[?[^[\]]*\]\]\]?/g, '')
    .replace(TAG, '')
    .replace(EMPHASIS, '$2')
    .replace(/\\[nlr]/g, '\n')
    .replace(/\\t/g, ' ')
    .replace(/<U\+([\da-f]{4,5})>/gi, (_, code: string) => String.fromCodePoint(parseInt(code, 16)))
    .replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCodePoint(Number(code)));
}
