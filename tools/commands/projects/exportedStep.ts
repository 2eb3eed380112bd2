import { posix } from 'node:path';
import { itemAt } from '../../../src/model/core/lists.js';
import { modelBelow } from '../../read/code/modelBelow.js';
import { type Link, rewrite } from '../../read/markdown/mentions.js';
import { MemoryTree } from '../../read/project/MemoryTree.js';
import { Project } from '../../read/project/Project.js';
import { stampedPicture, stampedText } from '../../read/stamp.js';
import type { Step } from '../../read/steps/Step.js';
import { STEP_REPORT, stepDocuments } from '../../read/steps/stepDocuments.js';
import { type ProjectTexts, stepProject } from '../../read/steps/stepProject.js';
import type { Diagram } from '../../show/uml/Diagram.js';
import { folderDiagrams } from '../../show/uml/listDiagrams.js';
import { SvgRenderer } from '../../show/uml/svg/SvgRenderer.js';

/** All that `step --out` writes: a step's project and documents, with its diagrams as `uml` would draw them there. */
export async function exportedStep(step: Step): Promise<ProjectTexts> {
  const files = new Map([...stepProject(step), ...stepDocuments(step)]);
  const { model } = await new Project(new MemoryTree(files)).code();
  const diagrams = folderDiagrams(modelBelow('src/', model));
  for (const { name, text } of diagrams) files.set(`uml/${name}.puml`, stampedText(`${name}.puml`, text));

  // The report's pictures are drawn. Its links to a diagram that this step does not have yet become words.
  const pictures = new Set<Diagram>();
  const link = ({ path, text, label }: Link): string => {
    const picture = diagrams.find(({ name }) => path === posix.join('uml', `${name}.svg`));
    if (picture) pictures.add(picture);
    return path === null || picture || files.has(path) ? text : label;
  };
  files.set(STEP_REPORT, rewrite(files.get(STEP_REPORT) ?? '', STEP_REPORT, { link }));
  const svgs = await new SvgRenderer().render([...pictures]);
  for (const [index, { name, text }] of [...pictures].entries())
    files.set(`uml/${name}.svg`, stampedPicture(`${name}.svg`, text, itemAt(svgs, index)));
  return files;
}
