import { posix } from 'node:path';
import { itemAt } from '../../src/model/core/lists.js';
import { stampedPicture, stampedText } from '../files/stamp.js';
import { imageNameOf, reportPathOf } from '../projectLayout.js';
import { addressOf, type Link, rewrite } from '../rendu/mentions.js';
import { reportOfStep, withoutPhases } from '../rendu/steps/reportOfStep.js';
import { readCode } from '../source/readCode.js';
import type { Diagram } from '../uml/Diagram.js';
import { folderDiagrams } from '../uml/listDiagrams.js';
import { SvgRenderer } from '../uml/svg/SvgRenderer.js';
import type { Step } from './Step.js';
import type { ProjectTexts } from './stepProject.js';

const REPORT = 'rapports/rapport.md';

/** A step's diagrams, as `uml` would draw them in its project, and what the game's report says of that step. */
export async function stepDocuments(
  step: Step,
  renderer: SvgRenderer = new SvgRenderer(),
): Promise<ProjectTexts> {
  const sources = step.sources.map((path) => [path.slice('src/'.length), step.text(path)] as const);
  const diagrams = folderDiagrams(await readCode(Object.fromEntries(sources)));
  const files = new Map(
    diagrams.map(({ name, text }) => [`uml/${name}.puml`, stampedText(`${name}.puml`, text)]),
  );
  const pictures = new Set<Diagram>();

  /** Where a file of the kit is in the step's project, if it is there. */
  const placeOf = (path: string): string | null => {
    const picture = diagrams.find(({ name }) => path.endsWith(`/${imageNameOf(`${step.game}/${name}`)}`));
    if (picture) pictures.add(picture);
    else if (posix.dirname(path) === 'rapports' && path.endsWith('.puml')) files.set(path, step.text(path));
    const place = picture ? `uml/${picture.name}.svg` : path.replace(`uml/${step.game}/`, 'uml/');
    return picture || files.has(place) || step.sources.includes(place) ? place : null;
  };
  const link = (each: Link): string => {
    if (each.path === null) return each.text;
    const place = placeOf(each.path);
    return place === null ? each.label : each.leadingTo(addressOf(place, REPORT) + each.anchor);
  };
  const living = reportPathOf(step.game);
  files.set(REPORT, rewrite(withoutPhases(reportOfStep(step.text(living), step.number)), living, { link }));

  const svgs = await renderer.render([...pictures]);
  for (const [index, { name, text }] of [...pictures].entries())
    files.set(`uml/${name}.svg`, stampedPicture(`${name}.svg`, text, itemAt(svgs, index)));
  return files;
}
