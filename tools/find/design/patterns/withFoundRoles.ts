import type { SourceModel } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import { patternNamed } from '../../patterns/patternAliases.js';
import type { Finding } from './Findings.js';

/** The model in which the patterns that nobody tagged have their roles, so that they are drawn like the others. */
export function withFoundRoles(model: SourceModel, findings: readonly Finding[]): SourceModel {
  const tags = model.types.flatMap(({ roles }) => roles.map(({ pattern }) => patternNamed(pattern, [])));
  const tagged = new Set(tags);
  const players = findings
    .filter(({ pattern, missing, isEvident }) => !tagged.has(pattern) && (isEvident || missing.length === 0))
    .flatMap(({ pattern, participants }) => participants.map((player) => ({ pattern, ...player })));
  const byType = groupBy(players, ({ type }) => type.id);
  const types = model.types.map((type) => {
    const found = (byType.get(type.id) ?? []).map(({ pattern, role }) => ({
      pattern,
      role,
      sentence: '',
      isFound: true,
    }));
    const once = new Map(found.map((role) => [`${role.pattern} ${role.role}`, role]));
    return { ...type, roles: [...type.roles, ...once.values()] };
  });
  return { ...model, types };
}

export function withoutFoundRoles(model: SourceModel): SourceModel {
  const types = model.types.map((type) => ({
    ...type,
    roles: type.roles.filter(({ isFound }) => isFound !== true),
  }));
  return { ...model, types };
}
