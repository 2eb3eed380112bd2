import { expect } from '@jest/globals';
import { join } from 'node:path';
import type { TeamReview } from '../../../tools/find/review/Review.js';
import { FIRST_WEEK } from '../review/handIn.js';
import { runIn } from '../runIn.js';
import { BARE_GIT, Student } from './Student.js';

Object.assign(process.env, BARE_GIT);

export const DRAWN = FIRST_WEEK['uml/semaine1.puml'];
export const SEQUENCE = '@startuml\nJoueur -> Deck : piocher\n@enduml\n';

const CODE = Object.fromEntries(Object.entries(FIRST_WEEK).filter(([path]) => !path.includes('semaine')));
const start = Student.with(CODE);

/** A Java project that has no report and no diagram, but for those among these files. */
export const projectWith = (files: Parameters<Student['write']>[0] = {}) =>
  start.copy().commit('Suite', files);

export const rendu = (student: Student, week = 1, from = '') =>
  runIn(join(student.folder, from), 'rendu', String(week));

export async function reviewOf({ folder }: Student) {
  const { teams } = JSON.parse((await runIn(folder, 'review', '.', '--json')).text) as {
    teams: TeamReview[];
  };
  return teams.flatMap(({ rendus }) => rendus);
}

/** What a rendu says when it refuses, having changed nothing. */
export async function refusalOf(student: Student, week = 1, from = '') {
  const before = student.state();
  const { code, error } = await rendu(student, week, from);
  expect({ code, state: student.state() }).toEqual({ code: 1, state: before });
  return error;
}
