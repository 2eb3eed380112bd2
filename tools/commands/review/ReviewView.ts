import { stringify } from 'csv-stringify/sync';
import { inject, injectable } from 'inversify';
import { hang, table, wrap } from '../../../src/view/core/text/layout.js';
import { excerpt, printable } from '../../../src/view/core/text/printable.js';
import { COMPARE_MESSAGES, type CompareMessages } from '../../show/text/CompareMessages.js';
import { verdictLines } from '../../show/text/verdictLines.js';
import { markup } from '../../show/markdown/Html.js';
import { REPORT_PARTS } from '../../read/project/reportOutline.js';
import { slug } from '../../show/slug.js';
import type { RenduReview, TeamReview } from './Review.js';
import { REVIEW_MESSAGES, type ReviewMessages } from './ReviewMessages.js';

type Row = Readonly<ReviewMessages['columns']>;

const CSV = { header: true, bom: true, escape_formulas: true, quoted_string: true };
const FACTS = ['date', 'files', 'lines', 'types', 'differences', 'parts'] as const;

/** A review as lines for the terminal, as pages and as a table. In each, a student's text stays text. */
@injectable()
export class ReviewView {
  public constructor(
    @inject(REVIEW_MESSAGES) private readonly messages: ReviewMessages,
    @inject(COMPARE_MESSAGES) private readonly words: CompareMessages,
  ) {}

  public lines(teams: readonly TeamReview[]): string[] {
    const rows = teams.flatMap((team) => this.rowsOf(team));
    const cells = [this.messages.columns, ...rows].map((row) => [
      excerpt(row.team, 20),
      excerpt(row.branch, 12),
      row.date.slice(0, 10),
      row.lines,
      row.differences,
      row.parts,
    ]);
    const notes = rows
      .filter((row) => row.notes !== '')
      .flatMap((row) => [
        '',
        `${row.team} ${row.branch}`.trim(),
        ...row.notes.split('\n').flatMap((note) => hang('  - ', note)),
      ]);
    return [...table(cells), '', ...wrap(this.messages.seeMore), ...notes];
  }

  /** The text of each file of `--out`, by its name. */
  public files(teams: readonly TeamReview[]): Map<string, string> {
    const { columns, delimiter } = this.messages;
    const rows = teams.flatMap((team) => this.rowsOf(team));
    const files = new Map([['rendus.csv', stringify(rows, { ...CSV, columns, delimiter })]]);
    for (const team of teams) {
      let name = slug(team.team).slice(-60).replace(/^-|-$/g, '') || '0';
      while (files.has(`${name}.html`)) name += '-2';
      files.set(`${name}.html`, this.page(team));
    }
    return files;
  }

  /** All that there is to say of a rendu, but the differences of its diagram. */
  public notesOf({ lacks, renamed, diagram, report, problems }: RenduReview): string[] {
    const parts = report?.missingParts.map((part) => this.messages.parts[part]) ?? [];
    return [
      ...(lacks.length > 0 ? [this.messages.lacks(lacks.join(', '))] : []),
      ...renamed.map(({ found, expected }) => this.messages.renamed(found, expected)),
      ...(report && parts.length > 0 ? [this.messages.missingParts(report.file, parts.join(', '))] : []),
      ...(report?.hasHeadings === false ? [this.messages.noHeadings(report.file)] : []),
      ...(diagram?.isPartial ? [this.words.partial] : []),
      ...problems,
    ].map(printable);
  }

  public differencesOf({ diagram }: RenduReview): string[] {
    return diagram ? verdictLines(diagram.file, diagram, this.words) : [];
  }

  private rowsOf(review: TeamReview): Row[] {
    const { team, rendus } = review;
    const rows = rendus.map((rendu) => this.rowOf(team, rendu, this.notesOf(rendu)));
    const notes = this.teamNotes(review);
    return notes.length > 0 ? [...rows, this.rowOf(team, null, notes)] : rows;
  }

  private teamNotes({ rendus, otherBranches, problems }: TeamReview): string[] {
    const folders = new Set(rendus.map(({ folder }) => folder).filter((folder) => folder !== ''));
    return [
      ...(folders.size > 0 ? [this.messages.inFolder([...folders].join(', '))] : []),
      ...(otherBranches.length > 0 ? [this.messages.otherBranches(otherBranches.join(', '))] : []),
      ...problems,
    ].map(printable);
  }

  private rowOf(team: string, rendu: RenduReview | null, notes: readonly string[]): Row {
    const missing = rendu?.report?.hasHeadings ? rendu.report.missingParts.length : undefined;
    return {
      team: printable(team),
      branch: printable(rendu?.branch ?? ''),
      date: rendu?.date.replace(/T(.{5}).*/, ' $1') ?? '',
      files: String(rendu?.size?.files ?? ''),
      lines: String(rendu?.size?.lines ?? ''),
      types: String(rendu?.size?.types ?? ''),
      differences: String(rendu?.diagram?.differences.length ?? ''),
      parts: missing === undefined ? '' : String(Object.keys(REPORT_PARTS).length - missing),
      notes: notes.join('\n'),
    };
  }

  private page(review: TeamReview): string {
    const { team, rendus } = review;
    const { columns, language } = this.messages;
    const sections = rendus.map((rendu) => {
      const row = this.rowOf(team, rendu, []);
      return markup`<h2>${row.branch}</h2>
<table><tr>${FACTS.map((fact) => markup`<th>${columns[fact]}`)}<tr>${FACTS.map((fact) => markup`<td>${row[fact]}`)}</table>
<ul>${this.notesOf(rendu).map((note) => markup`<li>${note}`)}</ul>
<pre>${this.differencesOf(rendu).join('\n')}</pre>\n`;
    });
    return markup`<!doctype html>
<html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${printable(team)}</title>
<style>body { font: 1rem/1.5 sans-serif; max-width: 64rem; margin: auto; padding: 1rem }
h2 { border-bottom: 1px solid } th, td { padding-right: 1em; text-align: left } pre { white-space: pre-wrap }</style>
<h1>${printable(team)}</h1>
${this.teamNotes(review).map((note) => markup`<p>${note}`)}${sections}`.markup;
  }
}
