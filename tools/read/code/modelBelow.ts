import type { SourceModel } from './SourceModel.js';

/** The same model, with paths that start below a folder, so that diagrams name the packages that matter. */
export function modelBelow(folder: string, model: SourceModel): SourceModel {
  const below = (path: string): string => path.slice(folder.length);
  return {
    ...model,
    files: model.files.map((file) => ({ ...file, path: below(file.path), imports: file.imports.map(below) })),
    types: model.types.map((type) => ({ ...type, file: below(type.file) })),
    machines: model.machines.map((machine) => ({ ...machine, file: below(machine.file) })),
  };
}

/** The deepest folder that holds every file, such as `src/` or `src/main/java/game/`. */
export function rootOf({ files }: SourceModel): string {
  const [first = ''] = files.map(({ path }) => path);
  const folders = Array.from(first.matchAll(/\//g), ({ index }) => first.slice(0, index + 1));
  return folders.findLast((folder) => files.every(({ path }) => path.startsWith(folder))) ?? '';
}
