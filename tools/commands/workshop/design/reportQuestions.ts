import { plain } from '../../../../src/controller/core/words/spelling.js';
import { REPORT_PARTS } from '../../../read/project/reportOutline.js';
import type { Course } from '../course/Course.js';

const HEADING = /^(#+) /;

/** The report with a step's questions at the end of its part on design. Lines are only added. */
export function withQuestions(report: string, course: Course, step: number): string {
  const questions = course.allTasks
    .flatMap((task) => (task.kind === 'explain' && task.step === step ? task.questions : []))
    .filter((question) => answerTo(question, report) === null);
  const lineEnd = report.includes('\r\n') ? '\r\n' : '\n';
  const lines = report.split(/(?<=\n)/);
  const start = headingIndex(REPORT_PARTS.design, lines);
  const end = start < 0 ? lines.length : sectionEnd(start, lines);
  const before = lines.slice(0, end).join('');
  const gap = lineEnd.repeat(2 - (/(\r?\n){0,2}$/.exec(before)?.[0].match(/\n/g)?.length ?? 0));
  const added = questions.map((question) => `### ${question}${lineEnd}${lineEnd}`).join('');
  return added === '' ? report : `${before}${gap}${added}${lines.slice(end).join('')}`;
}

/** The text under a question, or `null` if the report does not ask it. */
export function answerTo(question: string, report: string): string | null {
  const lines = report.replace(/<!--[^]*?-->/g, '').split('\n');
  const start = headingIndex(question, lines);
  return start < 0 ? null : lines.slice(start + 1, sectionEnd(start, lines)).join('\n');
}

function headingIndex(title: string, lines: readonly string[]): number {
  return lines.findIndex((line) => HEADING.test(line) && plain(line).endsWith(plain(title)));
}

function sectionEnd(start: number, lines: readonly string[]): number {
  const depthOf = (line = ''): number => HEADING.exec(line)?.[1]?.length ?? Infinity;
  const end = lines.findIndex((line, index) => index > start && depthOf(line) <= depthOf(lines[start]));
  return end < 0 ? lines.length : end;
}
