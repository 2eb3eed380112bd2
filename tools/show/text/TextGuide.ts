import type { Language } from '../../../src/view/core/Language.js';
import { glossary, hang, wrap } from '../../../src/view/core/text/layout.js';
import { paint } from '../../../src/view/core/text/paint.js';
import { printable } from '../../../src/view/core/text/printable.js';
import type { Handbook } from '../../find/Handbook.js';
import type { Chapter } from '../../find/patterns/Chapter.js';
import { firstLineOf, locationOf, marginOf, type Passage, passageOf } from '../../find/patterns/Passage.js';
import { patternTitle } from '../../find/patterns/patternTable.js';
import type { Participant } from '../../find/patterns/ProjectCode.js';
import { untrueTags } from '../../find/patterns/untrueTags.js';
import { groupBy } from '../../read/groupBy.js';
import { GUIDE_MESSAGES, type GuideMessages, intentOf } from './GuideMessages.js';

/** The pattern guide, as lines for a terminal. Code and paths are never wrapped, so that they can be copied. */
export class TextGuide {
  private readonly messages: GuideMessages = GUIDE_MESSAGES[this.language];

  public constructor(
    private readonly handbook: Handbook,
    private readonly language: Language,
  ) {}

  public contents(): string[] {
    const { title, chapters } = this.handbook;
    const entries = chapters.map(
      ({ pattern }) =>
        [paint('bold', printable(patternTitle(pattern))), intentOf(pattern, this.messages)] as const,
    );
    const body = entries.length > 0 ? glossary(entries) : wrap(this.messages.none);
    return [paint('bold', this.messages.patternsOf(printable(title))), '', ...body];
  }

  public chapter({ pattern, participants, parts, excerpt, test }: Chapter): string[] {
    const { headings } = this.messages;
    return [
      `${paint('bold', printable(patternTitle(pattern)))} · ${printable(this.handbook.title)}`,
      ...wrap(intentOf(pattern, this.messages)),
      ...parts.flatMap(({ heading, text }) => this.section(printable(heading), this.paragraph(text))),
      ...this.section(headings.participants, this.byRole(participants)),
      ...this.section(headings.excerpt, excerpt ? this.quoted(excerpt) : []),
      ...this.section(
        headings.test,
        test ? [...this.paragraph(test.name), `  ${paint('dim', printable(locationOf(test)))}`] : [],
      ),
    ];
  }

  public asData(chapters: readonly Chapter[]): object {
    const untrue = untrueTags(this.handbook.code.scope.model);
    const patterns = chapters.map(({ pattern, participants }) => ({
      pattern,
      participants: participants.map(({ role, type }) => ({
        role,
        type: type.name,
        file: type.file,
        line: type.line,
      })),
      missing: untrue.filter((tag) => tag.pattern === pattern).map((tag) => this.messages.untrue(tag)),
    }));
    return { patterns };
  }

  /** Better learnt here than in front of the jury. */
  public warnings(): string[] {
    return untrueTags(this.handbook.code.scope.model).flatMap((tag) =>
      wrap(printable(`${locationOf(passageOf(tag.type))}: ${this.messages.untrue(tag)}`)),
    );
  }

  private section(heading: string, lines: readonly string[]): string[] {
    return lines.length === 0 ? [] : ['', ...(heading === '' ? [] : [paint('bold', heading)]), ...lines];
  }

  private paragraph(text: string): string[] {
    const painted = printable(text.replace(/\s+/g, ' ')).replace(/`([^`]+)`/g, (_, code: string) =>
      paint('cyan', code),
    );
    return text === '' ? [] : hang('  ', painted);
  }

  private byRole(participants: readonly Participant[]): string[] {
    return [...groupBy(participants, ({ role }) => role)].flatMap(([role, players]) => [
      `  ${paint('yellow', role)}`,
      ...players.flatMap(({ type, sentence }) => [
        ...hang(
          '    ',
          `${paint('cyan', type.name)} ${paint('dim', printable(locationOf(passageOf(type))))}`,
        ),
        ...(sentence === '' ? [] : hang('      ', printable(sentence))),
      ]),
    ]);
  }

  private quoted(passage: Passage): string[] {
    const fileLines = this.handbook.files.lines(passage.path);
    const first = firstLineOf(passage, fileLines);
    const lines = fileLines.slice(first - 1, passage.endLine).map(printable);
    const margin = marginOf(lines);
    return [
      ...hang('  ', `${paint('cyan', passage.name)} ${paint('dim', printable(locationOf(passage)))}`),
      ...lines.map((line, index) => paint('dim', `${first + index} │ `.padStart(8)) + line.slice(margin)),
    ];
  }
}
