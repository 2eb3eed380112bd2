import { posix } from 'node:path';
import { readDiagram } from '../../read/drawn/readDiagram.js';
import type { Code } from '../../read/project/codeIn.js';
import { AssociationComparison } from './AssociationComparison.js';
import type { Comparison } from './Comparison.js';
import type { Verdict } from './Difference.js';
import { Families } from './Families.js';
import { Findings } from './Findings.js';
import { Identities } from './Identities.js';
import { Leftovers } from './Leftovers.js';
import { LooseArrows } from './LooseArrows.js';
import { MemberComparison } from './MemberComparison.js';
import { ParentComparison } from './ParentComparison.js';

/**
 * Where the class diagram `file` and the code of `folder` disagree. What matches is paired off first, so that each
 * thing that is left can be named for its cause.
 */
export function compareDiagram(file: string, text: string, code: Code, folder = ''): Verdict {
  const diagram = readDiagram(file, text);
  const families = new Families(code.model, diagram.extent === 'excerpt');
  const identities = new Identities(diagram, code, families);
  const findings = new Findings(file, (path) => posix.join(folder, path));
  const comparison = { diagram, families, identities, findings };

  compareBoxes(comparison);
  const boxes = new Map(
    Array.from(identities.homes, ([type, box]) => [type, new MemberComparison(box, type, comparison)]),
  );
  const parents = new ParentComparison(comparison);
  const associations = new AssociationComparison(comparison, boxes);

  parents.explainWrongArrows();
  const looseArrows = new LooseArrows(comparison, boxes);
  for (const loose of associations.loose) looseArrows.explain(loose);
  looseArrows.explainDependencies();
  const leftovers = new Leftovers(comparison, [...boxes.values()]);
  leftovers.tell(code.model.types);

  return {
    differences: findings.differences,
    notation: findings.notation,
    omitted: leftovers.omitted,
    unread: diagram.unread,
    compared: boxes.size,
    isPartial: diagram.extent !== 'whole',
  };
}

function compareBoxes({ diagram, identities, findings }: Comparison): void {
  if (diagram.boxes.length === 0 && diagram.unread.length === 0)
    findings.addUncoded('no-class', posix.basename(diagram.file), { line: 1 });
  const strays = new Set(identities.strays);
  for (const box of diagram.boxes) {
    const type = identities.typeOf(box);
    const spot = { line: box.line, text: box.name };
    if (type === undefined) {
      if (strays.has(box)) findings.addUncoded('extra-type', box.name, spot);
    } else if (strays.has(box)) findings.add('name', type, null, spot, type.name);
    else if (identities.homes.get(type) !== box)
      findings.add('box-twice', type, null, { ...spot, text: box.path }, null);
    if (type !== undefined && box.isUnclosed) findings.add('unclosed-box', type, null, spot, null);
  }
}
