import { expect, test } from '@jest/globals';
import type { Course } from '../../../tools/commands/workshop/course/Course.js';
import { answerFiles } from '../../../tools/commands/workshop/course/solutionOf.js';
import type { CreateTask } from '../../../tools/commands/workshop/course/Task.js';
import { Examiner } from '../../../tools/commands/workshop/verdict/Examiner.js';
import { WORKSHOP_MESSAGES } from '../../../tools/commands/workshop/WorkshopMessages.js';
import { stepProject } from '../../../tools/read/steps/stepProject.js';
import { scratchFolder } from '../scratchFolder.js';
import { answerTo, filesOfAnswer } from './answers.js';
import { install, workshopIn } from './pupil.js';

/** The features that a course has the student create, each answered in three ways on the finished game. */
export function testCreations(course: Course) {
  const tasks = course.allTasks.filter((task) => task.kind === 'create');

  async function verdictOn(answer: (task: CreateTask) => Record<string, string>) {
    const game = stepProject(course.step(course.steps.length));
    const folder = scratchFolder(
      Object.fromEntries([...game, ...tasks.flatMap((task) => Object.entries(answer(task)))]),
    );
    install(folder);
    const examiner = new Examiner(workshopIn(folder, course), WORKSHOP_MESSAGES.fr);
    const verdict = await examiner.verdict(new AbortController().signal);
    expect(verdict?.typeErrors).toEqual([]);
    expect(verdict?.isPassed).toBe(true);
    return tasks.map((task) => ({ task, ...verdict?.on(task) }));
  }

  const ours = (task: CreateTask) =>
    Object.fromEntries(answerFiles(course, task).map((file) => [file, course.kitText(file)]));
  const other = (task: CreateTask) => filesOfAnswer(course, task, answerTo(course, task, 'right').text);

  test.each([ours, other])('each feature passes with a right answer (%#)', async (answer) => {
    expect((await verdictOn(answer)).filter(({ isDone }) => !isDone)).toEqual([]);
  });

  test('each feature fails with a plausible wrong answer, says why, and holds up no step', async () => {
    const findings = await verdictOn((task) =>
      filesOfAnswer(course, task, answerTo(course, task, 'wrong').text),
    );
    for (const { task, isDone, failure, remarks } of findings) {
      expect(`${task.id}: ${failure?.title ?? remarks?.join()}`).toContain(
        answerTo(course, task, 'wrong').words,
      );
      expect(isDone).toBe(false);
    }
  });
}
