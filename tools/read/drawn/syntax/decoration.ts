// The lines that change how a diagram looks, and say nothing of its classes.

/** The texts that span lines: how each starts, and how it ends. */
const PASSAGES: readonly (readonly [start: RegExp, end: RegExp])[] = [
  [/^note (?:left|right|top|bottom)\b(?:[^:]|::)*\{$/i, /^\}$/],
  [/^[rh]?note (?!")(?:[^:]|::|(?<=#\S*):)*$/i, /^end ?[rh]?note$/i],
  [/^legend(?: (?:top|bottom|left|right|center))*$/i, /^end ?legend$/i],
  [
    /^(?:(?:left|right|center) )?(?:title|header|footer|caption)$/i,
    /^end ?(?:title|header|footer|caption)$/i,
  ],
  [/^<style>(?!.*<\/style>)/i, /<\/style>$/i],
  [/^sprite .*<svg(?!.*<\/svg>)/i, /<\/svg>$/i],
];

const SETTING =
  /^(?:(?:skinparam(?:locked)?|skin|scale|set|page|sprite|url|mainframe|note|legend|constraint|layout_new_line|hide|show|remove|restore) |(?:(?:left|right|center) )?(?:title|caption|header|footer)[ :]|(?:left to right|top to bottom) direction$|(?:newpage|allow_?mixing|rotate)\b|<style>)/i;

/** How the text that this line opens will end, if it opens one. */
export function endOfPassage(text: string): RegExp | null {
  return PASSAGES.find(([start]) => start.test(text))?.[1] ?? null;
}

export function isSetting(text: string): boolean {
  return SETTING.test(text);
}

/** The name by which an arrow may lead to a note. */
export function noteNameIn(text: string): string | null {
  return /^note (?:".*" )?as ([\p{L}\d_.]+)/iu.exec(text)?.[1] ?? null;
}
