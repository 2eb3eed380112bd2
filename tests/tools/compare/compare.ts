import { compareDiagram } from '../../../tools/compare/compareDiagram.js';
import { readCode } from '../../../tools/source/readCode.js';
import { sortFiles } from '../../../tools/read/project/sortFiles.js';

export async function codeOf(files: Record<string, string>) {
  const sorted = sortFiles(Object.keys(files));
  const sources = Object.entries(files).filter(([path]) => sorted.sources.includes(path));
  return { ...sorted, model: await readCode(Object.fromEntries(sources)) };
}

export async function compare(diagram: string, files: Record<string, string>) {
  return compareDiagram('drawn.puml', diagram, await codeOf(files));
}
