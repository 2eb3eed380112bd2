import type { Week } from '../../../read/project/Week.js';
import type { GameChoice } from '../games/GameChoice.js';
import type { Draft } from '../git/Draft.js';
import { FrozenReport } from './FrozenReport.js';

/** Copies a game's class diagram, and each figure of its report, to the week's files. Returns the report. */
export function freezeReport(draft: Draft, game: Pick<GameChoice, 'diagram' | 'report'>, week: Week): string {
  const report = new FrozenReport(week, (path) => draft.has(path), 'words');
  report.copies.set(game.diagram, week.diagram);
  const text = report.freeze(draft.text(game.report), game.report);
  for (const [path, copy] of report.copies) if (draft.has(path)) draft.write(copy, draft.read(path));
  return text;
}
