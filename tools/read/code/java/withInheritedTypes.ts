import { groupBy } from '../../groupBy.js';
import { reachable } from '../reachable.js';
import type { SourceType } from '../SourceModel.js';
import type { Index, JavaFile } from './JavaFile.js';

/** A class inherits the types that are nested in its parents: `Card.State` is also `Fire.State`. */
export function withInheritedTypes(files: readonly JavaFile[]): Index {
  const declared = new Map(files.flatMap((file) => [...file.types]));
  const fullNames = new Map(Array.from(declared, ([fullName, type]) => [type, fullName]));
  const nested = groupBy([...declared], ([fullName]) => fullName.replace(/\.?[^.]+$/, ''));
  const parents = new Map(files.flatMap((file) => file.parents(declared)));
  const inherited = Array.from(declared).flatMap(([fullName, type]) =>
    [...reachable([type], (child) => parents.get(child) ?? [])]
      .reverse()
      .flatMap((ancestor) => nested.get(fullNames.get(ancestor) ?? '') ?? [])
      .map(([, inner]): [string, SourceType] => [`${fullName}.${inner.name}`, inner]),
  );
  return new Map([...inherited, ...declared]);
}
