import { reachable } from './reachable.js';
import { relationsAmong } from './relations.js';
import type { SourceModel } from './SourceModel.js';

/** The part of a model that one file imports, directly or not. */
export function importedBy(entry: string, model: SourceModel): SourceModel {
  const paths = reachable([entry], (path) => model.files.find((file) => file.path === path)?.imports ?? []);
  const types = model.types.filter(({ file }) => paths.has(file));
  const ids = new Set(types.map(({ id }) => id));
  return {
    files: model.files.filter(({ path }) => paths.has(path)),
    types,
    relations: relationsAmong(types, model.relations),
    machines: model.machines
      .filter(({ file }) => paths.has(file))
      .map((machine) => ({
        ...machine,
        states: machine.states
          .map(({ name, classes }) => ({ name, classes: classes.filter((id) => ids.has(id)) }))
          .filter(({ classes }) => classes.length > 0),
        transitions: machine.transitions.filter(({ by }) => ids.has(by)),
      })),
  };
}
