import { drawsNothing } from '../../find/compare/Difference.js';
import type { RenduReview } from '../../find/review/Review.js';
import { Week } from '../../read/project/Week.js';
import type { ReviewWords } from './ReviewWords.js';

/** A fact of a rendu in two or three words. */
export type Flag = Readonly<{ tone: 'bad' | 'odd' | 'good' | 'unknown'; text: string }>;

/** What is late, missing or does not compile, the worst first. */
export function flagsOf(rendu: RenduReview, words: ReviewWords): Flag[] {
  const { flags } = words.page;
  const { late, deadline, compilation, lacks, problems, changes, diagram } = rendu;
  const week = new Week(rendu.week);
  const others = lacks.filter((path) => path !== week.diagram && path !== week.report);
  const all: readonly (readonly [holds: boolean, tone: Flag['tone'], text: string])[] = [
    [late !== null, 'bad', late ? flags.late(words.delay(late)) : ''],
    [compilation?.verdict === 'fails', 'bad', flags.fails],
    [lacks.includes(week.diagram) || (diagram !== null && drawsNothing(diagram)), 'bad', flags.noDiagram],
    [lacks.includes(week.report), 'bad', flags.noReport],
    [others.length > 0, 'odd', flags.lacks(others.length)],
    [problems.length > 0, 'odd', flags.unreadable],
    [changes?.unchanged.includes('code') === true, 'odd', flags.sameCode],
    [changes?.unchanged.includes('diagram') === true, 'odd', flags.sameDiagram],
    [changes?.unchanged.includes('report') === true, 'odd', flags.sameReport],
    [late === null && deadline !== null, 'good', flags.inTime],
    [compilation?.verdict === 'compiles', 'good', flags.compiles],
    [
      compilation?.verdict === 'not-checked' && compilation.doubt?.kind !== 'not-asked',
      'unknown',
      flags.notChecked,
    ],
  ];
  return all.filter(([holds]) => holds).map(([, tone, text]) => ({ tone, text }));
}

export function figuresOf(rendu: RenduReview, words: ReviewWords): string[] {
  const { figures } = words.page;
  const { size, diagram, remarks } = rendu;
  const grave = diagram?.differences.filter(({ gravity }) => gravity === 'structure').length ?? 0;
  const isCompared = diagram !== null && !drawsNothing(diagram);
  const parts = words.partsOf(rendu);
  return [
    ...(size ? [figures.size(size.lines, size.types)] : []),
    ...(isCompared ? [figures.differences(diagram.differences.length, grave)] : []),
    ...(size ? [figures.remarks(remarks.length)] : []),
    ...(parts ? [figures.parts(parts.found, parts.asked)] : []),
  ];
}

export function datesOf({ date, commit, deadline }: RenduReview, words: ReviewWords): string[] {
  const due = deadline === null ? [] : [words.page.due(words.moment(deadline))];
  return [words.page.committed(words.moment(date), commit.slice(0, 7)), ...due];
}
