import type { SourceFile, SourceModel } from '../../../read/code/SourceModel.js';
import type { Drawing } from '../Diagram.js';
import { Aliases } from '../drawing/Aliases.js';
import { escapedName, plantUml, wrapped } from '../drawing/plantUml.js';
import { foldersOf, layerOf } from '../../../find/Scope.js';
import { groupBy } from '../../../read/groupBy.js';
import { unlessTangled } from './unlessTangled.js';

const STYLE = ['skinparam folderBackgroundColor #E3F0FC', 'skinparam nodesep 40', 'skinparam ranksep 35'];
const CONTENTS_WIDTH = 26;

/** The top folders, each with its files. */
export function layersOf(model: SourceModel): Map<string, SourceFile[]> {
  const files = model.files.filter(({ path }) => path.includes('/'));
  return groupBy(files, ({ path }) => layerOf(path));
}

/** A package diagram of the top folders, with an arrow wherever one really imports from another. */
export function layersDiagram(title: string, model: SourceModel): Drawing {
  const aliases = new Aliases();
  const layers = layersOf(model);
  const packages = [...layers].map(([layer, files]) => {
    const folders = new Set(files.flatMap(({ path }) => foldersOf(path).slice(1, 2)));
    const contents = wrapped([...folders], ', ', CONTENTS_WIDTH).map(escapedName);
    return `folder "${[`<size:26><b>${escapedName(layer)}</b></size>`, ...contents].join('\\n')}" as ${aliases.of(layer)}`;
  });
  const arrows = [...layers].flatMap(([layer, files]) => {
    const imported = new Set(files.flatMap(({ imports }) => imports.map(layerOf)));
    const others = [...layers.keys()].filter((other) => other !== layer && imported.has(other));
    return others.map((other) => `${aliases.of(layer)} ..> ${aliases.of(other)}`);
  });
  return { text: plantUml(title, [...STYLE, ...packages, ...unlessTangled(arrows)]), boxes: {} };
}
