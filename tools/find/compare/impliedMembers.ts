import { type Member, PLAIN_FIELD, type SourceType } from '../../read/code/SourceModel.js';

/** What the language or a library writes for a type. A diagram may show it, and need not. */
export function impliedMembers(type: SourceType): Member[] {
  const { kind, name, members, supplied = [] } = type;
  const parts = members.filter((member) => kind === 'data' && member.kind === 'field' && !member.isStatic);
  const isBuilt = [...members, ...supplied].some((member) => member.kind === 'constructor');
  const constructor: Member = { ...PLAIN_FIELD, kind: 'constructor', name: 'constructor', parameters: parts };
  const ofEnum = [
    { ...method('values', `${name}[]`), isStatic: true },
    { ...method('valueOf', name, 'String'), isStatic: true },
    method('name', 'String'),
    method('ordinal', 'int'),
  ];
  const ofValue = [
    method('toString', 'String'),
    method('hashCode', 'int'),
    method('equals', 'boolean', 'Object'),
  ];
  return [
    ...supplied,
    ...(kind === 'data' || !isBuilt ? [constructor] : []),
    ...parts.map((part) => method(part.name, part.type)),
    ...(kind === 'enum' ? ofEnum : []),
    ...(kind === 'enum' || kind === 'data' ? ofValue : []),
  ];
}

function method(name: string, type: string, ...taken: string[]): Member {
  const parameters = taken.map((one) => ({ name: 'value', type: one }));
  return { ...PLAIN_FIELD, kind: 'method', name, type, parameters };
}
