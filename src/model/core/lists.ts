/** `items[index]`, for an index that must exist: a missing item is a bug, and is reported as one. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} in a list of ${items.length}`);
  return item;
}

/** The first item that comes a second time, if any does. */
export function firstRepeated<Item>(items: readonly Item[]): Item | undefined {
  return items.find((item, index) => items.indexOf(item) !== index);
}

/** All the items that share the lowest score. One that scores `NaN` is passed over. */
export function lowest<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map((item) => score(item));
  const least = scores.reduce((best, next) => (next < best ? next : best), Infinity);
  return items.filter((_, index) => scores[index] === least);
}
