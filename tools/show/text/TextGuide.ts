import type { Language } from '../../../src/view/core/Language.js';
import { glossary, hang, wrap } from '../../../src/view/core/text/layout.js';
import { paint } from '../../../src/view/core/text/paint.js';
import { printable } from '../../../src/view/core/text/printable.js';
import type { Finding } from '../../find/design/patterns/Findings.js';
import type { Lack } from '../../find/design/patterns/PatternCheck.js';
import type { Handbook } from '../../find/Handbook.js';
import type { Chapter } from '../../find/patterns/Chapter.js';
import { firstLineOf, locationOf, marginOf, type Passage, passageOf } from '../../find/patterns/Passage.js';
import { patternTitle } from '../../find/patterns/patternTable.js';
import type { Participant } from '../../find/patterns/ProjectCode.js';
import { untrueTags } from '../../find/patterns/untrueTags.js';
import { groupBy } from '../../read/groupBy.js';
import { claimText, FINDING_MESSAGES } from './FindingMessages.js';
import { castText, findingData, lackLines } from './findingText.js';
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
      (chapter) => [paint('bold', printable(patternTitle(chapter.pattern))), this.summary(chapter)] as const,
    );
    const body = entries.length > 0 ? glossary(entries) : wrap(this.messages.none);
    return [paint('bold', this.messages.patternsOf(printable(title))), '', ...body];
  }

  public chapter(chapter: Chapter): string[] {
    const { pattern, participants, findings, parts, excerpt, test } = chapter;
    const { headings } = this.messages;
    return [
      `${paint('bold', printable(patternTitle(pattern)))} · ${printable(this.handbook.title)}`,
      ...wrap(this.summary(chapter)),
      ...parts.flatMap(({ heading, text }) => this.section(printable(heading), this.paragraph(text))),
      ...this.section(headings.participants, this.byRole(participants)),
      ...this.section(
        FINDING_MESSAGES[this.language].proofs,
        findings.flatMap((finding) => this.proven(finding)),
      ),
      ...this.section(headings.excerpt, excerpt ? this.quoted(excerpt) : []),
      ...this.section(
        headings.test,
        test ? [...this.paragraph(test.name), `  ${paint('dim', printable(locationOf(test)))}`] : [],
      ),
    ];
  }

  /** One entry for each place where the code shows a pattern. One that cannot be read from code has its tags. */
  public asData(chapters: readonly Chapter[]): object {
    const patterns = chapters.flatMap(({ pattern, participants, findings }) => {
      const missing = this.untrue(pattern);
      const told =
        findings.length > 0 ? findings : [{ participants, missing, proofs: [], claim: 'tag' as const }];
      return told.map((finding) => findingData({ ...finding, pattern }, this.language));
    });
    return { patterns };
  }

  /** Better learnt here than in front of the jury. */
  public warnings(): string[] {
    return this.handbook.chapters.flatMap(({ pattern, findings }) => {
      const missing =
        findings.length > 0 ? findings.flatMap((finding) => finding.missing) : this.untrue(pattern);
      const lines = lackLines({ missing }, this.language);
      return this.section(
        `${printable(patternTitle(pattern))} · ${FINDING_MESSAGES[this.language].missing}`,
        lines,
      );
    });
  }

  private untrue(pattern: string): Lack[] {
    return untrueTags(this.handbook.code.scope.model)
      .filter((tag) => tag.pattern === pattern)
      .map(({ type, role }) => ({ kind: 'no-part', type, other: role }));
  }

  private summary({ pattern, findings }: Chapter): string {
    const claims = new Set(findings.map((finding) => claimText(finding, this.language)));
    const isTagged = findings.length === 0 || findings.some(({ claim }) => claim === 'tag');
    return intentOf(pattern, this.messages) + (isTagged ? '' : ` (${[...claims].join(' ; ')})`);
  }

  private proven(finding: Finding): string[] {
    const quoted = finding.proofs.flatMap(({ file, line }) => [
      `    ${paint('dim', printable(`${file}:${line}`))}`,
      `      ${printable(this.handbook.files.lines(file)[line - 1]?.trim() ?? '')}`,
    ]);
    return [
      ...hang('  ', printable(`${castText(finding)} (${claimText(finding, this.language)})`)),
      ...quoted,
    ];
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
