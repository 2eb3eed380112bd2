import { reachable } from '../../../read/code/reachable.js';
import type { SourceType } from '../../../read/code/SourceModel.js';
import { type Deed, deedsIn, type Method } from '../code/Deed.js';
import type { Program } from '../code/Program.js';
import { fieldBehind, optionsOf, type Value } from '../code/Value.js';
import { distinct } from '../Spot.js';

/** A class that a method builds and returns, and where. */
export type Product = Readonly<{ type: SourceType; creation: Deed }>;

/** What a method returns that is new: built there, in a method that it calls, or by a stored constructor. */
export function productsOf(method: Method, program: Program): Product[] {
  const result = method.declared?.shape.type ?? null;
  const makers = reachable([method], (maker) =>
    returnedBy(maker).flatMap(({ origin, declared }) =>
      origin === 'call' ? (program.codeOf(declared) ?? []) : [],
    ),
  );
  return [...makers]
    .flatMap((maker) => returnedBy(maker).flatMap((value) => creationsBehind(value, maker, program)))
    .flatMap((creation) => {
      const type = creation.value.made;
      return type !== null && (result === null || program.hierarchy.isA(type, result))
        ? [{ type, creation }]
        : [];
    });
}

/** All that its class builds of the type that the method returns, however it comes to be returned. */
export function stockOf(method: Method, program: Program): Product[] {
  const result = method.declared?.shape.type ?? null;
  return deedsIn(method.owner ? program.methodsOf(method.owner) : [], 'new').flatMap((creation) => {
    const type = creation.value.made;
    return type !== null && program.hierarchy.isA(type, result) ? [{ type, creation }] : [];
  });
}

export function typesOf(products: readonly Product[]): SourceType[] {
  return distinct(products.map(({ type }) => type));
}

function returnedBy(method: Method): Value[] {
  return deedsIn([method], 'return').flatMap(({ value }) => optionsOf(value));
}

function creationsBehind(value: Value, maker: Method, program: Program): Deed[] {
  if (value.made !== null)
    return deedsIn([maker], 'new').filter((creation) => creation.value.made === value.made);
  // `constructors.get(kind).get()`: the class that keeps the functions says what they build.
  const keeper =
    value.origin === 'call' && value.declared === null ? fieldBehind(value.of)?.owner : undefined;
  const isSupplied = keeper !== undefined && /^(get|apply|create|)$/.test(value.name);
  return isSupplied ? deedsIn(program.methodsOf(keeper), 'new') : [];
}
