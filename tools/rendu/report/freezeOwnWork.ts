import { SourceError } from '../../source/SourceError.js';
import { completeDiagram } from '../../uml/diagrams/completeDiagram.js';
import { Scope } from '../../uml/Scope.js';
import type { Draft } from '../git/Draft.js';
import type { Snapshot } from '../git/Snapshot.js';
import { RenduError } from '../RenduError.js';
import type { RenduRequest } from '../RenduRequest.js';
import { freezeReport } from './freezeReport.js';
import { plainText } from './plainText.js';
import { reportOutline } from './reportOutline.js';
import { WeeklyFiles } from '../WeeklyFiles.js';

const LIVING_REPORT = 'rapports/rapport.md';
const TITLE = /^(?:\s*# .*\n+)?/;

/** Gives the draft of a student's own project the week's two files. What they drew or wrote is kept as it is. */
export async function freezeOwnWork(draft: Draft, work: Snapshot, request: RenduRequest): Promise<void> {
  const { week, authors } = request;
  for (const kind of ['diagram', 'report'] as const) {
    const path = new WeeklyFiles(work.paths).ofWeek(kind, week.number);
    if (path === undefined || path === week[kind] || /\.(pdf|docx|odt)$/i.test(path)) continue;
    const content = draft.read(path);
    draft.remove(path);
    draft.write(week[kind], content);
  }
  if (!draft.has(week.diagram)) await draw(draft, work, request);
  if (!draft.has(week.report)) {
    const living = { report: LIVING_REPORT, diagram: week.diagram };
    const outline = reportOutline(`Rapport de la semaine ${week.number}`);
    draft.write(week.report, draft.has(LIVING_REPORT) ? freezeReport(draft, living, week) : outline);
  }
  if (authors === null) return;
  const signed = (title: string): string => `${title.trim()}\n\nPar ${plainText(authors)}\n\n`.trimStart();
  draft.write(week.report, draft.text(week.report).replace(TITLE, signed));
}

async function draw(draft: Draft, work: Snapshot, { week, verifies }: RenduRequest): Promise<void> {
  try {
    const { model } = await work.code();
    if (model.types.length === 0) throw new RenduError({ kind: 'no-code' });
    draft.write(week.diagram, completeDiagram(week.diagramTitle, Scope.ofFolder(model)).text);
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    if (verifies) throw new RenduError({ kind: 'not-drawn', path: week.diagram, output: error.message });
  }
}
