/** Whatever PlantUML could read as markup, a command, a link, a variable or the end of a name. */
const DANGEROUS = new RegExp(
  [
    /[^\p{L}\p{N} _.,:;?()[\]{}<>|&=+*'/#-]/u,
    /([_*=/.[-])(?=\1)/,
    /&(?=#)|\/(?=')|'(?=\/)/,
    /\{(?=\{|static|abstract|classifier|field|method)/,
    /<(?!\p{L})|<(?=(?:[biusw]|img|font|color|size|back|su[bp]|plain|code|math|latex|qrcode|text|strike|del|style)\b)/u,
    /^[*=#|'.-]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

const STYLE = [
  'skinparam backgroundColor white',
  'skinparam shadowing false',
  'skinparam defaultFontSize 16',
  'skinparam titleFontSize 20',
  'skinparam arrowFontSize 15',
  'skinparam arrowColor #333333',
];

/** Text from the source stays text: PlantUML shows `<U+0025>` as `%`, and does nothing else with it. */
export function escaped(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ').replace(DANGEROUS, codeOf);
}

/** For a name between quotes or angle brackets, where less is allowed. */
export function escapedName(name: string): string {
  return escaped(name.replace(/</g, '‹').replace(/>/g, '›'));
}

function codeOf(character: string): string {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;
}

export function plantUml(title: string, lines: readonly string[]): string {
  return ['@startuml', `title ${escaped(title)}`, ...STYLE, ...lines, '@enduml', ''].join('\n');
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Joins words into lines of about this many characters. */
export function wrapped(words: readonly string[], separator: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.pop();
    if (last === undefined) lines.push(word);
    else if (last.length + word.length < width) lines.push(last + separator + word);
    else lines.push(last + separator.trimEnd(), word);
  }
  return lines;
}

export function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '');
}
