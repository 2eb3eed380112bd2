import type { Project } from '../../../read/project/Project.js';
import { DOCUMENT } from '../../../read/project/ReportFinder.js';
import { RenduError } from '../RenduError.js';
import type { RenduRequest } from '../RenduRequest.js';
import { notesAsMarkdown, plainText } from '../report/plainText.js';
import { underTitle } from '../report/underTitle.js';
import type { Addition, HandedFile } from './HandedFile.js';

const NOTES_HEADING = '## Difficultés de la semaine et prochaines étapes';

/** The report, with the authors under its title and the notes at its end. Beside a PDF or a Word file, the notes stand alone. */
export async function withStudentsWords(
  report: HandedFile,
  project: Project,
  { week, authors, notes }: RenduRequest,
): Promise<HandedFile[]> {
  const section = notes === null ? '' : `${NOTES_HEADING}\n\n${notesAsMarkdown(notes.text)}\n`;
  if (DOCUMENT.test(report.path)) {
    if (notes === null) return [report];
    if (project.files.paths.includes(week.notes))
      throw new RenduError({ kind: 'week-committed', path: week.notes });
    return [report, { path: week.notes, origin: { kind: 'copied', from: notes.file }, content: section }];
  }
  if (authors === null && notes === null) return [report];

  let content = typeof report.content === 'string' ? report.content : await project.text(report.path);
  const additions: Addition[] = [];
  if (authors !== null) {
    content = underTitle(content, `Par ${plainText(authors)}`);
    additions.push('authors');
  }
  if (notes !== null) {
    content = `${content.trimEnd()}\n\n${section}`;
    additions.push('notes');
  }
  return [{ ...report, content, additions }];
}
