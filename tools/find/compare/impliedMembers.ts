import { constructorOf, methodOf } from '../../read/code/impliedOperations.js';
import type { Member, SourceType } from '../../read/code/SourceModel.js';

/** What the language or a library writes for a type. A diagram may show it, and need not. */
export function impliedMembers(type: SourceType): Member[] {
  const { kind, name, members, supplied = [] } = type;
  const parts = members.filter((member) => kind === 'data' && member.kind === 'field' && !member.isStatic);
  const isBuilt = [...members, ...supplied].some((member) => member.kind === 'constructor');
  const ofEnum = [
    { ...methodOf('values', `${name}[]`), isStatic: true },
    { ...methodOf('valueOf', name, 'String'), isStatic: true },
    methodOf('name', 'String'),
    methodOf('ordinal', 'int'),
  ];
  const ofValue = [
    methodOf('toString', 'String'),
    methodOf('hashCode', 'int'),
    methodOf('equals', 'boolean', 'Object'),
  ];
  return [
    ...supplied,
    ...(kind === 'data' || !isBuilt ? [constructorOf(parts)] : []),
    ...parts.map((part) => methodOf(part.name, part.type)),
    ...(kind === 'enum' ? ofEnum : []),
    ...(kind === 'enum' || kind === 'data' ? ofValue : []),
  ];
}
