import { Chance } from '../../src/model/core/Chance.js';

/**
 * Does all that plain JavaScript can to whatever is reachable from a value: it reads every property, calls every
 * method with a few likely arguments, then overwrites every own property. Returns how many objects it met.
 */
export function tamperWith(root: unknown, likelyArguments: readonly unknown[][], depth = 5) {
  const met = new Set<object>();
  const attempt = (action: () => unknown) => {
    try {
      return action();
    } catch {
      return undefined;
    }
  };

  function keysOf(object: object) {
    // Between bounds that are no numbers it would draw for ever. Its generator is called instead.
    if (object instanceof Chance) return ['generator'];
    const keys: PropertyKey[] = Reflect.ownKeys(object);
    const isBuiltIn = (holder: object) => /\[native code\]/.test(String(holder.constructor));
    for (
      let holder = Reflect.getPrototypeOf(object);
      holder && !isBuiltIn(holder);
      holder = Reflect.getPrototypeOf(holder)
    )
      keys.push(...Reflect.ownKeys(holder));
    return keys.filter((key) => key !== 'constructor');
  }

  const isGiven = (value: unknown) => likelyArguments.some((args) => args.includes(value));
  let level = [root];
  for (let step = 0; step <= depth; step++) {
    const fresh = [...new Set(level)].filter(
      (value): value is object =>
        typeof value === 'object' && value !== null && !met.has(value) && !isGiven(value),
    );
    for (const object of fresh) met.add(object);
    // Copies give copies without end, so only a few objects of each shape are followed further.
    const counts = new Map<string, number>();
    const followed = fresh.filter((object) => {
      const shape = keysOf(object).map(String).join();
      counts.set(shape, (counts.get(shape) ?? 0) + 1);
      return (counts.get(shape) ?? 0) <= 6;
    });
    level = followed.flatMap((object) => {
      const contents =
        object instanceof Map || object instanceof Set ? [...(object.values() as Iterable<unknown>)] : [];
      const values = keysOf(object).map((key) => attempt(() => Reflect.get(object, key)));
      const methods = values.filter((value) => typeof value === 'function');
      const results = methods.flatMap((method) =>
        likelyArguments.map((args) => attempt(() => Reflect.apply(method, object, args))),
      );
      return [...contents, ...values, ...results];
    });
  }

  for (const object of met) {
    if (object instanceof Map || object instanceof Set) object.clear();
    for (const key of keysOf(object)) attempt(() => Reflect.set(object, key, 0));
  }
  return met.size;
}
