import { compareDiagram } from '../../../tools/find/compare/compareDiagram.js';
import { codeIn } from '../../../tools/read/project/codeIn.js';
import { treeOf } from '../read/treeOf.js';

export function codeOf(files: Record<string, string>) {
  return codeIn(treeOf(files));
}

export async function compare(diagram: string, files: Record<string, string>) {
  return compareDiagram('drawn.puml', diagram, await codeOf(files));
}
