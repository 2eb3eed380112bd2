import { excerpt, printable } from '../../../src/view/core/text/printable.js';
import type { Dossier } from './Dossier.js';
import { datesOf, figuresOf, flagsOf } from './flagsOf.js';
import type { ReviewWords } from './ReviewWords.js';
import type { Point, Quote, Section, Topic } from './Section.js';

/** GitHub takes 65,536 characters in an issue. */
const LONGEST_ISSUE = 60_000;
const MOST_POINTS = [40, 15, 5, 1];
const LONGEST_QUOTE = 140;

/** The review of a rendu, to paste into an issue. Its lists are cut until it fits. */
export function renduMarkdown(
  { team, review }: Dossier,
  sections: readonly Section[],
  words: ReviewWords,
): string {
  const facts = [
    datesOf(review, words).join(' · '),
    flagsOf(review, words)
      .map(({ text }) => text)
      .join(' · '),
    figuresOf(review, words).join(' · '),
    ...words.notesOf(review),
  ];
  const blocksOf = (most: number): string[] => [
    `# ${escaped(`${team} · ${review.branch}`)}`,
    facts
      .filter((fact) => fact !== '')
      .map((fact) => `- ${escaped(fact)}`)
      .join('\n'),
    escaped(`${words.page.noMark} ${words.messages.theirWord}`),
    ...sections.flatMap(({ title, topics }) => [
      `## ${title}`,
      ...topics.flatMap((topic) => topicBlocks(topic, most, words)),
    ]),
  ];
  const texts = MOST_POINTS.map((most) => `${blocksOf(most).join('\n\n')}\n`);
  return texts.find(({ length }) => length <= LONGEST_ISSUE) ?? texts.at(-1) ?? '';
}

function topicBlocks(
  { title, about, points = [], isMinor }: Topic,
  most: number,
  { page }: ReviewWords,
): string[] {
  const shown = points.slice(0, isMinor ? Math.min(most, 5) : most);
  const rest = points.length > shown.length ? [`- ${page.more(points.length - shown.length)}`] : [];
  return [
    ...(title === undefined ? [] : [`### ${escaped(title)}`]),
    ...(about === undefined ? [] : [escaped(about)]),
    ...(points.length === 0 ? [] : [[...shown.flatMap(pointLines), ...rest].join('\n')]),
  ];
}

function pointLines({ text, quotes }: Point): string[] {
  if (text === '') return quotes.map((quote) => `- ${quoteText(quote)}`);
  return [`- ${escaped(text)}`, ...quotes.map((quote) => `  - ${quoteText(quote)}`)];
}

function quoteText({ file, line, text }: Quote): string {
  return [`${file}:${line}`, ...(text ? [excerpt(text, LONGEST_QUOTE)] : [])].map(code).join(' ');
}

/** Its fence is longer than any run of backticks in it. */
function code(text: string): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const margin = longest > 0 ? ' ' : '';
  const fence = '`'.repeat(longest + 1);
  return fence + margin + printable(text) + margin + fence;
}

/** No markup, no link, no quick action of GitLab's. An unseen joiner keeps `@name` and `#12` from calling anybody. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&$]|^[-+#/=]|(?<=^\d+)[.)]|:(?=\/\/)/g, '\\$&')
    .replace(/[@#!](?=\w)/g, '$&\u2060');
}
