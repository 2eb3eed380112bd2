import type { Transition } from './SourceModel.js';

/** The initial state is the one that the context is given, or else one that no other leads to. */
export function inOrderMet(
  names: readonly string[],
  transitions: readonly Transition[],
  given: readonly string[],
): string[] {
  const met = new Set([...given, ...names.filter((name) => !transitions.some(({ to }) => to === name))]);
  for (const name of met) for (const { from, to } of transitions) if (from === name) met.add(to);
  return [...new Set([...met, ...names])];
}
