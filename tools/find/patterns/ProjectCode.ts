import { withAncestors } from '../../read/code/relations.js';
import type { MachineState, SourceType } from '../../read/code/SourceModel.js';
import { participantsOf } from './participantsOf.js';
import type { Scope } from '../Scope.js';
import { type Passage, passageOf } from './Passage.js';
import { textbookRoles } from './patternTable.js';

const REFERENCE = /^([\p{L}\d_$]+)(?:\.(#?[\p{L}\d_$]+))?(?:\(.*\))?$/u;

/** A type in a role, with the sentence of its tag. */
export type Participant = Readonly<{ type: SourceType; role: string; sentence: string }>;

/** Finds the classes, the methods and the roles that a text names. */
export class ProjectCode {
  public constructor(public readonly scope: Scope) {}

  public owns({ file }: SourceType): boolean {
    return this.scope.owns(file);
  }

  public typeNamed(name: string): SourceType | undefined {
    return this.scope.known.find((type) => type.name === name);
  }

  /** The state that a class stands for, if any. */
  public stateOf(className: string, machines = this.scope.machines): MachineState | undefined {
    const id = this.typeNamed(className)?.id ?? '';
    return machines.flatMap(({ states }) => states).find(({ classes }) => classes.includes(id));
  }

  /** By role, in the textbook's order. The shared ones are among them. */
  public participants(pattern: string): Participant[] {
    const participants = participantsOf(this.scope.showing(pattern), pattern).flatMap((type) =>
      type.roles
        .filter((tag) => tag.pattern === pattern)
        .map(({ role, sentence }) => ({ type, role, sentence })),
    );
    const others = participants.map(({ role }) => role).sort((a, b) => rootOf(a).localeCompare(rootOf(b)));
    const roles = new Set([...textbookRoles(pattern), ...others]);
    return [...roles].flatMap((role) => participants.filter((participant) => participant.role === role));
  }

  /** `Class`, or `Class.member` where the class or its nearest ancestor declares it. */
  public find(reference: string): Passage | null {
    const [, name = '', memberName] = REFERENCE.exec(reference.normalize()) ?? [];
    const type = this.typeNamed(name);
    if (type === undefined) return null;
    if (memberName === undefined || type.literals.includes(memberName)) return passageOf(type);
    const family = [...withAncestors([type.id], this.scope.model.relations)];
    for (const owner of family.flatMap((id) => this.scope.known.filter((other) => other.id === id))) {
      const member = owner.members.find((candidate) => candidate.name === memberName);
      if (member) return { ...passageOf(owner), ...member.lines, name: `${owner.name}.${memberName}` };
    }
    return null;
  }
}

/** Sorts a ConcreteX just after its X. */
function rootOf(role: string): string {
  return role.replace(/^Concrete(.+)/, '$1Concrete');
}
