import { expect, test } from '@jest/globals';
import { weeklyReport } from '../../../tools/commands/rendu/report/weeklyReport.js';
import { Week } from '../../../tools/read/project/Week.js';

function firstReportOf(length: number): string {
  const numbers = Array.from({ length }, (_, index) => index + 1);
  const added = numbers.map((n) => ({ name: `C${n}`, file: `src/${n === 1 ? 'app' : 'model'}/go/C${n}.ts` }));
  return weeklyReport('# Go', {
    week: new Week(1),
    date: new Date(0),
    head: 'abcdef0',
    verifies: true,
    previous: null,
    authors: null,
    commits: numbers.map((n) => ({ id: 'abcdef0', date: '2025-01-01', subject: `Pas ${n}`, paths: [] })),
    classes: { added, removed: [] },
    notes: null,
  });
}

test('a list of 40 classes or commits is given whole', () => {
  const report = firstReportOf(40);
  expect(report.match(/\bC\d+/g)).toHaveLength(40);
  expect(report.match(/Pas \d+/g)).toHaveLength(40);
});

test('a longer list gives the number of classes in each layer, and the last commits', () => {
  const report = firstReportOf(41);
  expect(report).toContain('- **src/app** : 1\n- **src/model** : 40\n\n### Commits (41)');
  expect(report).toMatch(/Les 10 derniers :\n\n- .* Pas 32\n(.*\n){8}- .* Pas 41\n$/);
});
