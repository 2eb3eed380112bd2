import { lexer, type Token } from 'marked';
import type { Guide, Note, Part } from './Guide.js';

type Section = Readonly<{ heading: string; tokens: Token[] }>;

const POINTER = /^(?:[-*+] +)?\**(code|test)\**\s*:\**\s*(.+)$/gim;
const QUESTIONS = /^(les |the )?(questions?|jury)/i;

/** A guide is Markdown: a title, a summary, then a `##` section for the architecture, each pattern, and the questions. */
export function readGuide(markdown: string): Guide {
  const [top, ...sections] = split(lexer(markdown), 2);
  const [before, titled] = split(top?.tokens ?? [], 1);
  const architecture = sections.filter(({ heading }) => /^architecture$/i.test(heading));
  const questions = sections.filter(({ heading }) => QUESTIONS.test(heading));
  return {
    title: titled?.heading ?? '',
    summary: textOf((titled ?? before)?.tokens ?? []),
    architecture: textOf(architecture.flatMap(({ tokens }) => tokens)),
    notes: sections
      .filter((section) => !architecture.includes(section) && !questions.includes(section))
      .map(noteOf),
    questions: questions.flatMap(({ tokens }) => partsOf(tokens).slice(1)),
  };
}

function noteOf({ heading, tokens }: Section): Note {
  const pointers = new Map<string, string>();
  const take = (_: string, key: string, value: string): string => {
    pointers.set(key.toLowerCase(), value.trim().replace(/^`(.*)`$/, '$1'));
    return '';
  };
  const parts = partsOf(tokens).map((part) => ({ ...part, text: part.text.replace(POINTER, take).trim() }));
  return {
    pattern: heading,
    parts: parts.filter(({ text }) => text !== ''),
    excerpt: pointers.get('code') ?? null,
    test: pointers.get('test') ?? null,
  };
}

function partsOf(tokens: readonly Token[]): Part[] {
  return split(tokens, 3).map((section) => ({ heading: section.heading, text: textOf(section.tokens) }));
}

/** What comes before the first heading of that depth, with no heading, then each section. */
function split(tokens: readonly Token[], depth: number): Section[] {
  const sections: Section[] = [{ heading: '', tokens: [] }];
  for (const token of tokens) {
    if (token.type === 'heading' && token.depth === depth)
      sections.push({ heading: String(token.text), tokens: [] });
    else sections.at(-1)?.tokens.push(token);
  }
  return sections;
}

function textOf(tokens: readonly Token[]): string {
  return tokens
    .map(({ raw }) => raw)
    .join('')
    .trim();
}
