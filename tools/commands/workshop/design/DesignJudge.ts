import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { plainWords } from '../../../../src/controller/core/words/spelling.js';
import { excerpt, printable } from '../../../../src/view/core/text/printable.js';
import { readDiagram } from '../../../read/drawn/readDiagram.js';
import {
  type CreateTask,
  type DesignTask,
  DRAWING,
  type DrawTask,
  type ExplainTask,
  REPORT,
} from '../course/Task.js';
import type { Workshop } from '../Workshop.js';
import { brokenRules } from './brokenRules.js';
import type { DesignMessages } from './DesignMessages.js';
import { answerTo } from './reportQuestions.js';
import { Sketch } from './Sketch.js';

const MOST_QUESTIONS = 3;
const FEWEST_WORDS = 15;

/** Says what a design task still lacks. With nothing to say, the task is done. */
export class DesignJudge {
  /** Reading the code for its patterns is slow, so it is done again only when the student's own files change. */
  private readonly patternRemarks: Map<CreateTask, Readonly<{ seen: string; remarks: string[] }>> = new Map();

  public constructor(
    private readonly workshop: Workshop,
    private readonly messages: DesignMessages,
  ) {}

  /** The pattern of a task is only looked for once its feature `works`. */
  public async remarksOn(task: DesignTask, works: boolean): Promise<string[]> {
    if (task.kind === 'draw') return this.onDrawing(task);
    if (task.kind === 'explain') return this.onAnswers(task);
    if (works) return this.onPattern(task);
    return this.workshop.has(task.entry.file) ? [] : [this.messages.noEntry(task.entry.file, task.id)];
  }

  private onDrawing({ rules }: DrawTask): string[] {
    const { noDrawing, unread, strangers } = this.messages;
    if (!this.workshop.has(DRAWING)) return [noDrawing(DRAWING)];
    const diagram = readDiagram(DRAWING, this.workshop.text(DRAWING));
    if (diagram.unread.length > 0)
      return diagram.unread.slice(0, MOST_QUESTIONS).map(({ line, text }) => unread(line, excerpt(text)));
    const sketch = new Sketch(diagram, this.workshop.course.lexicon);
    const broken = brokenRules(sketch, rules).slice(0, MOST_QUESTIONS);
    const mayBeMisnamed = sketch.strangers.length > 0 && broken.some(({ claim }) => claim.kind === 'class');
    const questions = broken.map(({ question }) => question);
    return mayBeMisnamed ? [...questions, strangers(printable(sketch.strangers.join(', ')))] : questions;
  }

  /** Whether an answer is right is for the teacher to say: it only has to be there, and to be about this code. */
  private onAnswers({ questions }: ExplainTask): string[] {
    const { unasked, unanswered, tooShort, noClass } = this.messages;
    const report = this.workshop.text(REPORT);
    const classes = this.codeFiles().map((path) => posix.basename(path, '.ts'));
    return questions.flatMap((question) => {
      const answer = answerTo(question, report)?.trim();
      if (answer === undefined) return unasked(question);
      if (answer === '') return unanswered(question);
      if (plainWords(answer).length < FEWEST_WORDS) return tooShort(question, FEWEST_WORDS);
      const names = answer.match(/\p{Lu}[\p{L}\d]*/gu) ?? [];
      return names.some((name) => classes.includes(name)) ? [] : noClass(question);
    });
  }

  private async onPattern(task: CreateTask): Promise<string[]> {
    const { course, step } = this.workshop;
    const sources = new Map(this.codeFiles().map((path) => [path, this.workshop.text(path)]));
    const given = course.step(step).sources;
    const seen = JSON.stringify([...sources].filter(([path]) => !given.includes(path)));
    const known = this.patternRemarks.get(task);
    if (known?.seen === seen) return known.remarks;
    const { patternRemarks } = await import('./patternRemarks.js'); // It brings the compiler along.
    const remarks = patternRemarks(task, sources, given, this.messages);
    this.patternRemarks.set(task, { seen, remarks });
    return remarks;
  }

  private codeFiles(): string[] {
    const filesIn = (root: string): string[] =>
      readdirSync(join(this.workshop.folder, root), { recursive: true, encoding: 'utf8' })
        .map((path) => `${root}/${path.replaceAll('\\', '/')}`)
        .filter((path) => path.endsWith('.ts'));
    return ['src', 'exercises'].filter((root) => this.workshop.has(root)).flatMap(filesIn);
  }
}
