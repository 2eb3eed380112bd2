/** The path to the first place where two pieces of plain data differ, such as `players.0.hand`, or `null`. */
export function firstDifference(left: unknown, right: unknown, path: readonly string[] = []): string | null {
  if (!isContainer(left) || !isContainer(right)) return left === right ? null : path.join('.');
  for (const key of new Set([...Object.keys(left), ...Object.keys(right)])) {
    const place = firstDifference(left[key], right[key], [...path, key]);
    if (place !== null) return place;
  }
  return null;
}

export function isSameData(left: unknown, right: unknown): boolean {
  return firstDifference(left, right) === null;
}

/** An object or an array. */
export function isContainer(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

/** A copy that shares nothing with the original. It is much faster than `structuredClone`. */
export function copyOf<Data>(data: Data): Data;
export function copyOf(data: unknown): unknown {
  if (Array.isArray(data)) return data.map((item: unknown) => copyOf(item));
  if (!isContainer(data)) return data;
  const copy = { ...data };
  for (const key in copy) if (isContainer(copy[key])) copy[key] = copyOf(copy[key]);
  return copy;
}
