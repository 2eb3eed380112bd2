import type { Tour } from '../../read/steps/StepOutline.js';
import { patternOf, type TurnStep } from '../../show/site/Demo.js';

/** Two turns of a run, after the patterns that only the deal shows. A run that has no turns is kept whole. */
export function twoTurns(
  steps: readonly TurnStep[],
  { turnStart = 'turn-started', skippedTurns }: Tour,
): TurnStep[] {
  const starts = steps.flatMap(({ action }, index) => {
    const isEvent = action.kind === 'notification' && action.event === turnStart;
    return isEvent || (action.kind === 'transition' && action.to === turnStart) ? [index] : [];
  });
  const [first, , third] = starts.slice(skippedTurns);
  const turns = steps.slice(first, third);

  const shown = new Set(turns.map(patternOf));
  const deal: TurnStep[] = [];
  for (const step of steps.slice(0, starts[0] ?? 0)) {
    if (step.action.kind === 'call' && !shown.has(patternOf(step))) deal.push({ ...step, isEarlier: true });
    shown.add(patternOf(step));
  }
  return [...deal, ...turns];
}
