import { posix } from 'node:path';
import { diagramAddress } from './addresses.js';
import type { IndexEntry } from './IndexEntry.js';
import type { Site } from './Site.js';

/** Every type, with the sheet that draws it whole. A shared type is on the sheets of the shared code. */
export function classIndex({ plates, games, linked }: Site): IndexEntry[] {
  const complete = [...plates].filter(([{ kind, edition }]) => kind === 'classes' && edition === undefined);
  const sheets = complete.flatMap(([, plate]) => plate.sheets ?? [plate]);
  return sheets.flatMap((sheet) => {
    const code = games.find(({ name }) => name === sheet.game)?.code;
    const types = (sheet.own ?? []).filter((type) => code?.owns(type) ?? true);
    if (types.length > 0) linked.add(sheet);
    return types.map(({ name, id, file }) => ({
      name,
      folder: posix.dirname(file),
      game: sheet.game,
      address: `${diagramAddress(sheet.name)}#${encodeURIComponent(id)}`,
    }));
  });
}
