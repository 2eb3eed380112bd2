import type { Claim, DrawingRule } from './DrawingRule.js';
import type { Sketch } from './Sketch.js';

/** The rules that a drawing breaks. One that rests on another broken rule waits, so that a slip raises one question. */
export function brokenRules(sketch: Sketch, rules: readonly DrawingRule[]): DrawingRule[] {
  const broken = rules.filter(({ claim }) => !sketch.bearsOut(claim));
  return broken.filter(
    ({ claim }, index) => !broken.slice(0, index).some((first) => restsOn(claim, first.claim)),
  );
}

function restsOn(claim: Claim, first: Claim): boolean {
  if (first.kind === 'class') return claim.from === first.from || ('to' in claim && claim.to === first.from);
  if (first.kind !== 'link' || claim.kind !== 'link') return false;
  return claim.from === first.from && claim.to === first.to && claim.via === first.via;
}
