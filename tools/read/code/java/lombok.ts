import type { Node } from 'web-tree-sitter';
import { constructorOf, methodOf } from '../impliedOperations.js';
import { type Member, PLAIN_FIELD } from '../SourceModel.js';
import { bodyOf, childrenOf, fieldOf, modifiersOf } from './javaSyntax.js';

/** A project's lombok.config may rename it. */
const LOGGERS = ['log', 'LOG', 'logger', 'LOGGER'];

/** The members that Lombok's annotations write for a class. */
export function lombokMembersOf(owner: Node, members: readonly Member[]): Member[] {
  const ofClass = annotationsOf(owner);
  const fields = members.filter(({ kind }) => kind === 'field');
  const variables = bodyOf(owner).flatMap((node) => childrenOf(node, 'variable_declarator'));
  const variableOf = ({ name }: Member): Node | undefined =>
    variables.find((one) => fieldOf(one, 'name') === name);
  const accessors = fields.flatMap((field) => {
    const annotations = `${field.isStatic ? '' : ofClass} ${annotationsOf(variableOf(field)?.parent)}`;
    return accessorsOf(field, annotations);
  });
  const all = fields.filter(({ isStatic }) => !isStatic);
  const required = all.filter((field) => field.isReadonly && !variableOf(field)?.childForFieldName('value'));
  const supplied: readonly (readonly [annotation: RegExp, member: Member])[] = [
    [/@NoArgsConstructor/, constructorOf([])],
    [/@(AllArgsConstructor|Value|Builder)/, constructorOf(all)],
    [/@(RequiredArgsConstructor|Data)/, constructorOf(required)],
    [/@(ToString|Data|Value)/, methodOf('toString', 'String')],
    [/@(EqualsAndHashCode|Data|Value)/, methodOf('hashCode', 'int')],
    [/@(EqualsAndHashCode|Data|Value)/, methodOf('equals', 'boolean', 'Object')],
    [/@(Super)?Builder/, { ...methodOf('builder', ''), isStatic: true }],
    ...LOGGERS.map((name) => [/@(Slf4j|Log)/, { ...PLAIN_FIELD, name, isStatic: true }] as const),
  ];
  return [
    ...accessors,
    ...supplied.filter(([annotation]) => annotation.test(ofClass)).map(([, member]) => member),
  ];
}

function annotationsOf(node: Node | null | undefined): string {
  return modifiersOf(node).join(' ').replaceAll('@lombok.', '@');
}

function accessorsOf({ name, type, isStatic, isReadonly }: Member, annotations: string): Member[] {
  const isFlag = type === 'boolean';
  const word = (isFlag ? name.replace(/^is(?=\p{Lu})/u, '') : name).replace(/^./, (first) =>
    first.toUpperCase(),
  );
  return [
    ...(/@(Getter|Data|Value)/.test(annotations) ? [methodOf(`${isFlag ? 'is' : 'get'}${word}`, type)] : []),
    ...(/@(Setter|Data)/.test(annotations) && !isReadonly ? [methodOf(`set${word}`, 'void', type)] : []),
    ...(annotations.includes('@With') ? [methodOf(`with${word}`, '', type)] : []),
  ].map((method) => ({ ...method, isStatic }));
}
