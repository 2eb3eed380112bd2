import type { Program } from '../code/Program.js';
import { copiedCode } from './copiedCode.js';
import { exposedCollections, mutableStatics, publicFields } from './fieldRemarks.js';
import { ioInModel } from './ioInModel.js';
import { largeClasses } from './largeClasses.js';
import { packageCycles } from './packageCycles.js';
import { type Remark, REMARK_KINDS, remarksOf } from './Remark.js';
import { stringIdentities } from './stringIdentities.js';
import { typeTests } from './typeTests.js';

/** What a marker would say of the design: the worst kind first and, in a kind, what repeats most. */
export function findRemarks(program: Program): Remark[] {
  const remarks = [
    ...remarksOf('string-identity', stringIdentities(program)),
    ...remarksOf('io-in-model', ioInModel(program)),
    ...copiedCode(program),
    ...remarksOf('mutable-static', mutableStatics(program)),
    ...remarksOf('public-field', publicFields(program)),
    ...remarksOf('type-test', typeTests(program)),
    ...remarksOf('exposed-collection', exposedCollections(program)),
    ...largeClasses(program),
    ...packageCycles(program.model),
  ];
  const rank = ({ kind }: Remark): number => REMARK_KINDS.indexOf(kind);
  return remarks.sort(
    (first, second) => rank(first) - rank(second) || second.also.length - first.also.length,
  );
}
