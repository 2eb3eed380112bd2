/** Pairs items off, each at most once: all those that pass the first test, then the next, and so on. */
export function pairUp<Left, Right>(
  lefts: readonly Left[],
  rights: readonly Right[],
  ...tests: readonly ((left: Left, right: Right) => boolean)[]
): Map<Left, Right> {
  const pairs = new Map<Left, Right>();
  const free = [...rights];
  for (const test of tests) {
    for (const left of lefts.filter((item) => !pairs.has(item))) {
      const position = free.findIndex((right) => test(left, right));
      for (const right of position < 0 ? [] : free.splice(position, 1)) pairs.set(left, right);
    }
  }
  return pairs;
}
