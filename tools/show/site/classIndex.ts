import { posix } from 'node:path';
import { diagramAddress, fileAddress } from './addresses.js';
import type { IndexEntry } from './IndexEntry.js';
import { encodedPath } from './PageContext.js';
import type { Site } from './Site.js';

/** Every type, with the sheet that draws it whole; and every source file that is named after none, with its code. */
export function classIndex({ plates, code, linked }: Site): IndexEntry[] {
  const sheets = [...plates]
    .filter(([{ kind }]) => kind === 'classes')
    .flatMap(([, plate]) => plate.sheets ?? [plate]);
  const types = sheets.flatMap((sheet) => {
    if (sheet.own?.length) linked.add(sheet);
    return (sheet.own ?? []).map(({ name, id, file }) => ({
      name,
      folder: posix.dirname(file),
      address: `${encodeURI(diagramAddress(sheet.name))}#${encodeURIComponent(id)}`,
    }));
  });
  const names = new Set(types.map(({ name }) => name));
  const files = code.scope.model.files
    .map(({ path }) => ({
      name: posix.parse(path).name,
      folder: posix.dirname(path),
      address: encodedPath(fileAddress(path)),
    }))
    .filter(({ name }) => !names.has(name));
  return [...types, ...files];
}
