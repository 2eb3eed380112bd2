import { posix } from 'node:path';
import type { Code } from '../../read/project/codeIn.js';
import type { SourceType } from '../../read/code/SourceModel.js';
import { DiagramReader } from '../../read/drawn/DiagramReader.js';
import type { Difference, Place, Verdict } from './Difference.js';
import { Identities } from './Identities.js';
import { TypeComparison } from './TypeComparison.js';

/** Where the class diagram `file` and the code of `folder` disagree, in the order of the diagram. */
export function compareDiagram(file: string, text: string, code: Code, folder = ''): Verdict {
  const diagram = new DiagramReader().read(file, text);
  const identities = new Identities(diagram, code);
  const strays = identities.strays.map((box): Difference => {
    const type = identities.typeOf(box);
    const places = { diagram: { file, line: box.line, text: box.name }, code: type ? placeOf(type) : null };
    return { kind: type ? 'name' : 'extra-type', type: (type ?? box).name, member: null, ...places };
  });
  const missing = code.model.types
    .filter((type) => diagram.extent === 'whole' && !identities.homes.has(type))
    .map((type): Difference => ({
      kind: 'missing-type',
      type: type.name,
      member: null,
      diagram: null,
      code: placeOf(type),
    }));
  const comparisons = [...identities.homes].map(
    ([type, box]) => new TypeComparison(box, type, diagram, code.model, identities),
  );

  const omitted = { accessors: 0, constructors: 0, overrides: 0 };
  for (const excuse of comparisons.flatMap((comparison) => comparison.omitted)) omitted[excuse]++;
  const differences = [...missing, ...strays, ...comparisons.flatMap((comparison) => comparison.differences)]
    .sort((left, right) => (left.diagram?.line ?? 0) - (right.diagram?.line ?? 0))
    .map((one) => ({ ...one, code: one.code && { ...one.code, file: posix.join(folder, one.code.file) } }));
  const { unread, extent } = diagram;
  return { differences, omitted, unread, compared: comparisons.length, isPartial: extent !== 'whole' };
}

function placeOf({ file, line, name }: SourceType): Place {
  return { file, line, text: name };
}
