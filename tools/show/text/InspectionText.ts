import type { Language } from '../../../src/view/core/Language.js';
import { hang } from '../../../src/view/core/text/layout.js';
import { paint } from '../../../src/view/core/text/paint.js';
import { excerpt, printable } from '../../../src/view/core/text/printable.js';
import type { Remark } from '../../find/design/remarks/Remark.js';
import type { Spot } from '../../find/design/Spot.js';
import type { Inspection, ReportFacts } from '../../find/Inspection.js';
import { patternTitle } from '../../find/patterns/patternTable.js';
import type { Compilation } from '../../read/compile/Compilation.js';
import { groupBy } from '../../read/groupBy.js';
import { CHECK_MESSAGES, type CheckMessages } from './CheckMessages.js';
import { COMPARE_MESSAGES } from './CompareMessages.js';
import { claimText } from './FindingMessages.js';
import { castText, fewOf, findingData, lackLines } from './findingText.js';
import { REMARK_MESSAGES } from './RemarkMessages.js';
import { verdictLines } from './verdictLines.js';

const MOST_PLACES = 12;

/** What `check` prints, the worst first. A place is written `file:line`, which an editor opens. */
export class InspectionText {
  private readonly messages: CheckMessages = CHECK_MESSAGES[this.language];

  public constructor(
    private readonly inspection: Inspection,
    private readonly lacks: readonly string[],
    private readonly language: Language,
  ) {}

  public lines(): string[] {
    const { headings } = this.messages;
    const { diagram, report, remarks } = this.inspection;
    const sections = [
      section(headings.compilation, this.compilation()),
      section(headings.layout, this.lacks.length > 0 ? sentence(this.messages.lacks(this.lacks)) : []),
      section(headings.remarks, remarks.length > 0 ? this.remarks() : sentence(this.messages.nothing)),
      section(headings.patterns, this.patterns()),
      diagram
        ? section(
            `${headings.diagram} · ${diagram.file}`,
            verdictLines(diagram.file, diagram, COMPARE_MESSAGES[this.language]).map((line) => `  ${line}`),
          )
        : [],
      report ? section(`${headings.report} · ${report.file}`, this.report(report)) : [],
    ];
    return sections.flat().slice(1);
  }

  public asData(): object {
    const { compilation, diagram, report, patterns, remarks } = this.inspection;
    return {
      compilation,
      lacks: this.lacks,
      remarks: remarks.map((remark) => ({
        ...remark,
        advice: REMARK_MESSAGES[this.language][remark.kind].advice,
      })),
      patterns: patterns.map((finding) => findingData(finding, this.language)),
      diagram,
      report,
    };
  }

  private compilation(): string[] {
    const { errors } = this.inspection.compilation;
    const places = errors.map((error) => place(error, error.message));
    return [...sentence(compilationText(this.inspection.compilation, this.language)), ...this.first(places)];
  }

  private remarks(): string[] {
    const kinds = [...groupBy(this.inspection.remarks, ({ kind }) => kind)].flatMap(([kind, remarks]) => {
      const { title, advice } = REMARK_MESSAGES[this.language][kind];
      const places = remarks.map((remark) => place(remark, remarkText(remark, this.language)));
      return [`  ${paint('yellow', title)}`, ...sentence(advice), ...this.first(places), ''];
    });
    return [...kinds, ...sentence(this.messages.advice)];
  }

  private patterns(): string[] {
    const findings = this.inspection.patterns.toSorted(
      (first, second) => second.missing.length - first.missing.length,
    );
    return findings.flatMap((finding) => [
      `  ${paint('yellow', patternTitle(finding.pattern))} (${claimText(finding, this.language)})`,
      ...hang('    ', printable(castText(finding))),
      ...lackLines(finding, this.language),
    ]);
  }

  private report({ file, hasHeadings, missingParts, unknownNames }: ReportFacts): string[] {
    const parts = missingParts.map((part) => this.messages.parts[part]);
    const lines = [
      ...(hasHeadings ? [] : sentence(this.messages.noHeadings)),
      ...(parts.length > 0 ? sentence(this.messages.missingParts(parts)) : []),
      ...this.first(
        unknownNames.map(({ name, line }) => place({ file, line }, this.messages.unknownName(name))),
      ),
    ];
    return lines.length > 0 ? lines : sentence(this.messages.nothing);
  }

  private first(places: readonly string[][]): string[] {
    const rest = places.length - MOST_PLACES;
    return [...places.slice(0, MOST_PLACES).flat(), ...(rest > 0 ? [`    ${this.messages.more(rest)}`] : [])];
  }
}

export function compilationText({ verdict, errors, doubt }: Compilation, language: Language): string {
  const messages = CHECK_MESSAGES[language];
  if (doubt !== null) return messages.doubts[doubt.kind](excerpt(doubt.detail, 120));
  return verdict === 'compiles' ? messages.compiles : messages.fails(errors.length);
}

/** `Pokemon: attaquer, presenter (2 times)`. A copy names its twins. */
export function remarkText({ kind, subject, names, also }: Remark, language: Language): string {
  if (kind === 'copied-code') return fewOf([subject, ...names]).replaceAll(', ', ' ≈ ');
  const times = also.length > 0 ? ` (${CHECK_MESSAGES[language].times(also.length + 1)})` : '';
  return `${subject}${names.length > 0 ? ` · ${fewOf(names)}` : ''}${times}`;
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', paint('bold', printable(heading)), ...lines];
}

function sentence(text: string): string[] {
  return hang('  ', printable(text));
}

function place({ file, line }: Spot, text: string): string[] {
  return [`    ${paint('cyan', printable(`${file}:${line}`))}`, ...hang('      ', printable(text))];
}
