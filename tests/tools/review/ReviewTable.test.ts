import { expect, test } from '@jest/globals';
import type { RenduReview, TeamReview } from '../../../tools/find/review/Review.js';
import { Course } from '../../../tools/read/course/Course.js';
import { ReviewTable } from '../../../tools/show/review/ReviewTable.js';
import { ReviewWords } from '../../../tools/show/review/ReviewWords.js';

const RENDU: RenduReview = {
  ...{ branch: 'rendu1', week: 1, isFinal: false, commit: 'abc', date: '2024-05-19T22:30:00Z', folder: '' },
  ...{
    deadline: null,
    late: null,
    size: null,
    compilation: null,
    changes: null,
    diagram: null,
    report: null,
  },
  ...{ lacks: [], renamed: [], remarks: [], patterns: [], authors: [], problems: [] },
};

function tableOf(...names: string[]) {
  const nothing = { missingWeeks: [], laterWork: [], sameSources: [], otherBranches: [], problems: [] };
  const teams = names.map((team): TeamReview => ({ team, rendus: [RENDU], ...nothing }));
  return new ReviewTable(teams, new ReviewWords('en', Course.USUAL));
}

test('a commit is dated on the clocks of the course, as its deadline is', () => {
  expect(tableOf('ana').csv()).toContain('"2024-05-20 00:30"');
  expect(tableOf('ana').lines()[1]).toContain('2024-05-20');
});

test('teams whose long names start alike can be told apart', () => {
  const rows = tableOf('projet-pookemon-equipe-01', 'projet-pookemon-equipe-02').lines().slice(1, 3);
  expect(rows.map((row) => row.split(' ')[0])).toEqual(['projet-…quipe-01', 'projet-…quipe-02']);
});
