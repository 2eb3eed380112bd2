import { describe, expect, test } from '@jest/globals';
import type { Course } from '../../../tools/commands/workshop/course/Course.js';
import { type DesignTask, DRAWING, REPORT } from '../../../tools/commands/workshop/course/Task.js';
import { DesignJudge } from '../../../tools/commands/workshop/design/DesignJudge.js';
import { DESIGN_MESSAGES } from '../../../tools/commands/workshop/design/DesignMessages.js';
import { withQuestions } from '../../../tools/commands/workshop/design/reportQuestions.js';
import { isBlank, missingParts } from '../../../tools/read/project/missingParts.js';
import { reportOutline } from '../../../tools/read/project/reportOutline.js';
import { scratchFolder } from '../scratchFolder.js';
import { answerTo } from './answers.js';
import { workshopIn } from './pupil.js';

const RIGHT = [
  'La classe `Board` ne connaît que cette interface, si bien que nous pouvons en changer sans rouvrir aucune de ses méthodes.',
  "Deux raisons :\n\n- un test remplace l'objet par un autre ;\n- Board reste courte, et ne dépend plus du tout de l'affichage.",
];
const VAGUE =
  "Parce que c'est plus propre, plus modulaire et plus facile à maintenir, comme nous l'avons vu en cours cette année.";

/** The tasks of a course that need no code to be run: its drawings and its questions. */
export function testPaperTasks(course: Course) {
  const drawings = course.allTasks.filter((task) => task.kind === 'draw');
  const drawn = (text: string) => ({ [DRAWING]: `@startuml\n${text.replace(/^@\w+$/gm, '')}\n@enduml\n` });
  const remarksOn = (task: DesignTask, files: Record<string, string>) =>
    new DesignJudge(workshopIn(scratchFolder(files), course), DESIGN_MESSAGES.fr).remarksOn(task, true);

  test.each(course.steps)(
    'step $number has something to draw first, to create and to explain',
    ({ number }) => {
      const kinds = course.allTasks.filter(({ step }) => step === number).map(({ kind }) => kind);
      expect(kinds[0]).toBe('draw');
      expect(new Set(kinds)).toEqual(new Set(['draw', 'code', 'create', 'explain']));
    },
  );

  test('each task has a name of its own, needs only earlier tasks, and cuts only files that its step adds', () => {
    const ids = course.allTasks.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    for (const [index, { after }] of course.allTasks.entries())
      expect(ids.slice(0, index)).toEqual(expect.arrayContaining([...after]));
    for (const step of course.steps) {
      const later = course.tasks.filter((task) => task.step > step.number).flatMap(({ blanks }) => blanks);
      expect(later.filter(({ file }) => step.sources.includes(file))).toEqual([]);
    }
  });

  describe.each(drawings)('the drawing $id', (task) => {
    const ours = ({ id }: DesignTask) => course.text(`${id}.puml`);
    const other = (each: DesignTask) => answerTo(course, each, 'right').text;

    test.each([ours, other])(
      'passes alone, and among the drawings of the whole course (%#)',
      async (textOf) => {
        expect(await remarksOn(task, drawn(textOf(task)))).toEqual([]);
        expect(await remarksOn(task, drawn(drawings.map(textOf).join('\n')))).toEqual([]);
      },
    );

    test("passes with the finished game's whole diagram", async () => {
      const { edition = '' } = course.step(course.steps.length).outline;
      const whole = course.kitText(`uml/${course.game}/classes-${edition}.puml`);
      expect(await remarksOn(task, { [DRAWING]: whole })).toEqual([]);
    });

    test('gets one question for a plausible slip', async () => {
      const { text, words } = answerTo(course, task, 'wrong');
      const [from = '', to = ''] = text.trim().split(' => ');
      expect(other(task)).toContain(from);
      expect(await remarksOn(task, drawn(other(task).replace(from, to)))).toEqual([
        expect.stringContaining(words),
      ]);
    });
  });

  describe.each(course.allTasks.filter((task) => task.kind === 'explain'))('the questions $id', (task) => {
    const outline = withQuestions(reportOutline(), course, task.step);
    const answered = (text: string) => outline.replace(/^### .*/gm, `$&\n\n${text}`);
    const remarksOnReport = (report: string) => remarksOn(task, { [REPORT]: report, 'src/Board.ts': '' });
    const forEach = (words: string) => task.questions.map((): unknown => expect.stringContaining(words));

    test('leave an outline blank, and count only for its part on design', async () => {
      expect(isBlank(outline)).toBe(true);
      expect(await remarksOnReport(outline)).toEqual(forEach('Sans réponse'));
      expect(missingParts(answered(VAGUE))).toEqual(['features', 'difficulties', 'plan']);
    });

    test('take any answer that is about the code, and no vague one', async () => {
      for (const text of RIGHT) expect(await remarksOnReport(answered(text))).toEqual([]);
      expect(await remarksOnReport(answered(VAGUE))).toEqual(forEach('nommant au moins une classe'));
      expect(await remarksOnReport(answered('Voir Board.'))).toEqual(forEach('Développez, en 15 mots'));
    });
  });
}
