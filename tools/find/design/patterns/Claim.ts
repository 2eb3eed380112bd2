import type { SourceType } from '../../../read/code/SourceModel.js';
import { patternNamed } from '../../patterns/patternAliases.js';
import { textbookRoles } from '../../patterns/patternTable.js';
import { isAbstract } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import type { PatternCheck, Showing } from './PatternCheck.js';

/** A type is said to take part in a pattern: by a tag, which gives its role, or by its names. */
export type Claim = Readonly<{ type: SourceType; role: string | null }>;

/** The role of those who only use a pattern. */
export const USER = 'Client';

/** An author who tags a pattern has said where it is: names then claim no more. Its users come last. */
export function claimsOf(check: PatternCheck, types: readonly SourceType[]): Claim[] {
  const tags = types.flatMap((type) =>
    type.roles
      .filter(({ pattern, isFound }) => isFound !== true && patternNamed(pattern, []) === check.pattern)
      .map(({ role }) => ({ type, role })),
  );
  const isUser = ({ role }: Claim): number => Number(role === USER);
  if (tags.length > 0) return tags.sort((first, second) => isUser(first) - isUser(second));
  return types.filter((type) => check.isNamedBy(type)).map((type) => ({ type, role: null }));
}

/** A role is met in any of its forms: a ConcreteSubject is a Subject. One that the textbook lacks is not judged. */
export function isMet(
  { type, role }: Claim,
  pattern: string,
  { participants }: Showing,
  program: Program,
): boolean {
  const { hierarchy } = program;
  if (role === USER)
    return participants.some((player) => player.type !== type && program.uses(type, player.type));
  const isJudged = role !== null && textbookRoles(pattern).includes(role);
  const plain = (name: string): string => name.replace(/^Concrete/, '');
  return participants
    .filter((player) => !isJudged || plain(player.role) === plain(role))
    .some((player) => {
      const isBetween =
        isAbstract(type) && hierarchy.isA(player.type, type) && player.role.startsWith('Concrete');
      const inherits =
        hierarchy.isA(type, player.type) && (!isJudged || !/^(Component|AbstractClass)$/.test(player.role));
      return player.type === type || isBetween || (isJudged && inherits);
    });
}
