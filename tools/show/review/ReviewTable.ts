import { stringify } from 'csv-stringify/sync';
import { hang, table, wrap } from '../../../src/view/core/text/layout.js';
import { excerpt, printable } from '../../../src/view/core/text/printable.js';
import { drawsNothing } from '../../find/compare/Difference.js';
import { patternTitle } from '../../find/patterns/patternTable.js';
import type { RenduReview, TeamReview } from '../../find/review/Review.js';
import type { ReviewMessages } from './ReviewMessages.js';
import type { ReviewWords } from './ReviewWords.js';

type Row = Partial<ReviewMessages['columns']>;

const LONGEST_TEAM = 16;
const CSV = { header: true, bom: true, escape_formulas: true, quoted_string: true };

/** A row for each rendu, handed in or not, and one for what concerns a whole team. Their text stays text. */
export class ReviewTable {
  private readonly rows: readonly Row[] = this.teams.flatMap((team) => this.rowsOf(team));

  public constructor(
    private readonly teams: readonly TeamReview[],
    private readonly words: ReviewWords,
  ) {}

  public lines(): string[] {
    const { messages, course } = this.words;
    const rows = this.rows.filter(({ team, branch }) => branch !== undefined || this.isEmpty(team));
    const cells = [messages.columns, ...rows].map((row) => [
      shortened(row.team ?? ''),
      excerpt(row.branch ?? '', 11),
      row.date?.slice(0, 10) ?? row.state ?? '',
      row.lines ?? '',
      row.differences ?? '',
      row.parts ?? '',
      row.compiles ?? '',
    ]);
    const notes = this.rows.flatMap(({ team = '', branch = '', notes: text = '' }) =>
      text === ''
        ? []
        : ['', `${team} ${branch}`.trim(), ...text.split('\n').flatMap((note) => hang('  - ', note))],
    );
    const caution = course.deadlines.length > 0 ? wrap(messages.theirWord) : [];
    return [
      ...table(cells).map((line) => line.slice('  '.length)),
      '',
      ...wrap(messages.seeMore),
      ...caution,
      ...notes,
    ];
  }

  public csv(): string {
    const { columns, delimiter } = this.words.messages;
    return stringify([...this.rows], { ...CSV, columns, delimiter });
  }

  private isEmpty(name: string | undefined): boolean {
    return !this.rows.some(({ team, branch }) => team === name && branch !== undefined);
  }

  private rowsOf(review: TeamReview): Row[] {
    const { words } = this;
    const team = printable(review.team);
    const handed = review.rendus.map((rendu) => ({ team, ...this.rowOf(rendu) }));
    const missing = review.missingWeeks.map((week) => ({
      team,
      branch: `rendu${week}`,
      week: String(week),
      state: words.messages.states.missing,
      notes: words.messages.notHandedIn,
    }));
    const weekly = [...handed, ...missing].sort((left, right) => Number(left.week) - Number(right.week));
    const notes = words.teamNotes(review).join('\n');
    const sameSources = review.sameSources.map((twin) => printable(twin.team)).join(', ');
    const laterWork = String(review.laterWork[0]?.commits ?? '');
    return notes === '' ? weekly : [...weekly, { team, notes, sameSources, laterWork }];
  }

  private rowOf(rendu: RenduReview): Row {
    const { words } = this;
    const { size, diagram, compilation, late, deadline } = rendu;
    const { states, verdicts, delimiter } = words.messages;
    return {
      branch: printable(rendu.branch),
      date: words.sortableMoment(rendu.date),
      files: String(size?.files ?? ''),
      lines: String(size?.lines ?? ''),
      types: String(size?.types ?? ''),
      differences: diagram && !drawsNothing(diagram) ? String(diagram.differences.length) : '',
      parts: String(words.partsOf(rendu)?.found ?? ''),
      notes: words.notesOf(rendu).join('\n'),
      week: String(rendu.week),
      state: late ? states.late : states.handed,
      deadline: deadline === null ? '' : words.moment(deadline),
      lateHours:
        deadline === null
          ? ''
          : (Math.ceil((late?.minutes ?? 0) / 6) / 10).toString().replace('.', delimiter === ';' ? ',' : '.'),
      compiles: compilation ? verdicts[compilation.verdict] : '',
      notation: String(diagram?.notation.length ?? ''),
      remarks: size ? String(rendu.remarks.length) : '',
      patterns: [...new Set(rendu.patterns.map(({ pattern }) => patternTitle(pattern)))].join(', '),
      authors: printable(rendu.authors.map(({ name, commits }) => `${name} (${commits})`).join(', ')),
    };
  }
}

/** It is cut in the middle, since the repositories of a class often start alike, or end alike. */
function shortened(team: string): string {
  const letters = Array.from(team);
  const half = LONGEST_TEAM / 2;
  return letters.length > LONGEST_TEAM
    ? [...letters.slice(0, half - 1), '…', ...letters.slice(-half)].join('')
    : team;
}
