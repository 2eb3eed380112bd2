import { posix } from 'node:path';
import { spelledName } from '../../../src/controller/core/words/spelling.js';
import { itemAt } from '../../../src/model/core/lists.js';
import { type Language, LANGUAGES } from '../../../src/view/core/Language.js';
import { GUIDE_FILES } from '../guide/Guide.js';
import { addressOf, type Link, rewrite } from '../markdown/mentions.js';
import { rewriteSections } from '../markdown/rewriteSections.js';
import { IMAGE_FOLDER, reportPathOf } from './projectLayout.js';
import { reportOfStep, withoutPhases } from './reportOfStep.js';
import type { Step } from './Step.js';
import { guideFolderOf } from './StepOutline.js';
import type { ProjectTexts } from './stepProject.js';

export const STEP_REPORT = 'rapports/rapport.md';

/** What the kit says of a step: its report, the diagrams that this has by hand, and its guide. */
export function stepDocuments(step: Step): ProjectTexts {
  const files = new Map<string, string>();
  const link = (each: Link): string => {
    if (each.path === null) return each.text;
    const isByHand = posix.dirname(each.path) === 'rapports' && each.path.endsWith('.puml');
    if (isByHand) files.set(each.path, step.text(each.path));
    const place =
      isByHand || step.sources.includes(each.path) ? each.path : generatedPlace(each.path, step.game);
    return place === null ? each.label : each.leadingTo(addressOf(place, STEP_REPORT) + each.anchor);
  };
  const living = reportPathOf(step.game);
  files.set(
    STEP_REPORT,
    rewrite(withoutPhases(reportOfStep(step.text(living), step.number)), living, { link }),
  );
  for (const language of LANGUAGES) files.set(itemAt(GUIDE_FILES[language], 0), guideOf(step, language));
  return files;
}

/** A step has a diagram of its own for each of its game's, straight in `uml/`. */
function generatedPlace(path: string, game: string): string | null {
  const prefix = [`uml/${game}/`, `${IMAGE_FOLDER}/${game}-`].find((start) => path.startsWith(start));
  return prefix !== undefined && /\.(puml|svg)$/.test(path) ? `uml/${path.slice(prefix.length)}` : null;
}

/** With the step's summary, and without the patterns that it does not have yet. */
function guideOf(step: Step, language: Language): string {
  const whole = step.text(`${guideFolderOf(step.game)}/${itemAt(GUIDE_FILES[language], 0)}`);
  const kept = ['Architecture', 'Questions', ...step.patterns];
  const text = rewriteSections(reportOfStep(whole, step.number), (heading, depth) =>
    depth !== 2 || spelledName(heading.slice(depth), kept) !== undefined ? heading : null,
  );
  return text.replace(/^# .*\n/, (title) => `${title}\n${step.outline.summary[language]}\n`);
}
