import { IMAGE_FOLDER, imageNameOf } from '../../../read/steps/projectLayout.js';
import type { Step } from '../../../read/steps/Step.js';
import { stepProject } from '../../../read/steps/stepProject.js';
import { folderDiagrams } from '../../../show/uml/listDiagrams.js';
import { SvgRenderer } from '../../../show/uml/svg/SvgRenderer.js';
import type { GameChoice } from '../games/GameChoice.js';
import type { Draft } from '../git/Draft.js';
import { addressOf, type Link, rewrite } from '../../../read/markdown/mentions.js';
import type { RenduRequest } from '../RenduRequest.js';
import { freezeReport } from '../report/freezeReport.js';
import { Week } from '../../../read/project/Week.js';
import { reportOfStep, withoutPhases } from '../../../read/steps/reportOfStep.js';

/** Leaves in the draft the project of one step and the weeks' files. Returns the step's report, frozen. */
export async function leaveOnlyStep(draft: Draft, step: Step, { game, week }: RenduRequest): Promise<string> {
  const project = stepProject(step);
  const unwanted = draft.committed.filter((path) => !project.has(path) && Week.ofFile(path) === null);
  const isCode = (path: string): boolean => path.startsWith('src/');

  for (const path of unwanted.filter(isCode)) draft.remove(path);
  draft.write(game.report, withOneClassDiagram(reportOfStep(draft.text(game.report), step.number), game));
  await redraw(draft, game);
  const report = freezeReport(draft, game, week);

  for (const path of unwanted.filter((path) => !isCode(path))) draft.remove(path);
  for (const [path, text] of project) draft.write(path, text);
  return report;
}

/** The step's class diagram is the week's. As a figure of its own, it would be printed beside its sheets. */
function withOneClassDiagram(report: string, game: GameChoice): string {
  const link = (each: Link): string =>
    each.path !== null && withoutPhases(each.path) === game.diagram
      ? each.leadingTo(addressOf(game.diagram, game.report))
      : each.text;
  return rewrite(report, game.report, { link });
}

/** Each diagram of the game gives way to the same one drawn from the step alone, or else to nothing. */
async function redraw(draft: Draft, game: GameChoice): Promise<void> {
  const diagrams = folderDiagrams(await draft.model());
  const report = draft.text(game.report);
  const prefixes = [`uml/${game.name}/`, `${IMAGE_FOLDER}/${game.name}-`];

  for (const path of draft.committed.filter((path) => prefixes.some((prefix) => path.startsWith(prefix)))) {
    const general = withoutPhases(path);
    const text = diagrams.find(({ name }) => general === `uml/${game.name}/${name}.puml`);
    const picture = diagrams.find(({ name }) => general.endsWith(`/${imageNameOf(`${game.name}/${name}`)}`));
    if (text) draft.write(path, text.text);
    else if (picture && report.includes(path))
      draft.write(path, (await new SvgRenderer().render([picture])).join());
    else draft.remove(path);
  }
}
