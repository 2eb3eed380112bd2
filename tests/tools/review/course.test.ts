import { expect, test } from '@jest/globals';
import { join } from 'node:path';
import { GAMES } from '../../../src/app/catalogue.js';
import { createContainer } from '../../../src/app/core/createContainer.js';
import { CourseReader } from '../../../tools/commands/projects/CourseReader.js';
import { ScriptedTerminal } from '../../support/ScriptedTerminal.js';
import { scratchFolder } from '../scratchFolder.js';

const reader = createContainer(GAMES, new ScriptedTerminal(), 'en').get(CourseReader);
const read = (course: object) =>
  reader.read(join(scratchFolder({ 'c.json': JSON.stringify(course) }), 'c.json'));
const duesOf = (course: object) =>
  read(course).deadlines.map(({ due }) => new Date(due).toISOString().slice(0, 19));

test.each([
  ['19/05/2024', '2024-05-19T21:59:59'],
  ['19-5-24', '2024-05-19T21:59:59'],
  ['19.05.2024 18h', '2024-05-19T16:00:59'],
  ['19/05/2024 à 18 h 30', '2024-05-19T16:30:59'],
  ['Dimanche 19 Mai 2024 à minuit', '2024-05-19T21:59:59'],
  ['dim. 19 mai 2024, 23h59', '2024-05-19T21:59:59'],
  ['le 1er\u00a0février 2024 à midi', '2024-02-01T11:00:59'],
  ['mardi 5 mars 2024 24h00', '2024-03-05T22:59:59'],
  ['15 août 2024 0h', '2024-08-14T22:00:59'],
  ['3 déc. 2024', '2024-12-03T22:59:59'],
  ['31/03/2024', '2024-03-31T21:59:59'],
  ['2024-05-19 18:30', '2024-05-19T16:30:59'],
  ['2024-05-19T18:30:00Z', '2024-05-19T18:30:00'],
  ['2024-05-19T18:30:00-04:00', '2024-05-19T22:30:00'],
  ['Sunday 19 May 2024 at 18:00', '2024-05-19T16:00:59'],
])('%s is due by %s', (date, due) => {
  expect(duesOf({ deadlines: [date] })).toEqual([due]);
});

test('a date takes the year of the one before, the final rendu comes last, and the time zone is the course’s', () => {
  const course = { deadlines: { final: '5 janvier', 'Rendu 2': '15/12/2024' }, timeZone: 'Indian/Reunion' };
  expect(duesOf(course)).toEqual(['2024-12-15T19:59:59', '2025-01-05T19:59:59']);
  expect(read(course).deadlines).toMatchObject([{ week: 2 }, { week: 3, isFinal: true }]);
});

test.each([
  [{ deadlines: ['bientôt'] }, /deadlines\[0\].*is not a date/s],
  [{ deadlines: ['19 mai'] }, /lacks its year/],
  [{ deadlines: ['05/19/2024'] }, /day comes before the month/],
  [{ deadlines: ['31 avril 2024'] }, /no such day/],
  [{ deadlines: ['19/05/2024 25h'] }, /time cannot be read/],
  [{ deadlines: ['lundi 19 mai 2024'] }, /another day of the week/],
  [{ deadlines: ['19/05/2024', '06/05/2024'] }, /does not come after/],
  [{ deadlines: { premier: '19/05/2024' } }, /names no rendu/],
  [{ deadlines: { 1: '19/05/2024', rendu1: '26/05/2024' } }, /has its date already/],
  [{ deadlines: { 1: 45431 } }, /deadlines.*45431/s],
  [{ timeZone: 'Paris' }, /Unknown time zone/],
  [{ requires: { raport: false } }, /Did you mean "report"/],
])('%j is refused for its cause', (course, cause) => {
  expect(() => read(course)).toThrow(cause);
});
