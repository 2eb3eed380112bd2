import type { Member, SourceType } from '../../read/code/SourceModel.js';
import { operationsIn } from './code/Hierarchy.js';
import type { Program } from './code/Program.js';

/** A class that can be built, and a method of `from` that it lacks. */
export type Unwritten = Readonly<{ type: SourceType; method: string; from: SourceType }>;

const OF_EVERY_OBJECT = ['toString', 'equals', 'hashCode'];

/** What javac would refuse, told with no JDK. Nothing is said where a library may supply the method. */
export function unwrittenMethods(program: Program): Unwritten[] {
  const { hierarchy, members, model } = program;
  const generated = new Set(
    model.files.filter(({ names }) => names.includes('lombok')).map(({ path }) => path),
  );
  const isOpaque = (type: SourceType): boolean => {
    const base = members.bodyOf(type)?.base ?? '';
    return generated.has(type.file) || (base !== '' && members.shape(base, type.file, type).type === null);
  };
  return hierarchy.types
    .filter((type) => type.kind === 'class' && type.file.endsWith('.java'))
    .flatMap((type) => {
      const family = [type, ...hierarchy.above(type)];
      if (family.some(isOpaque)) return [];
      const written = new Set(program.methodsOf(...family).map(({ routine }) => signatureOf(routine)));
      const lacking = hierarchy.above(type).flatMap((from) =>
        operationsIn(from)
          .filter((member) => from.kind === 'interface' || member.isAbstract)
          .filter((member) => !written.has(signatureOf(member)) && !OF_EVERY_OBJECT.includes(member.name))
          .map(({ name }) => ({ type, method: name, from })),
      );
      return [...new Map(lacking.map((lack) => [lack.method, lack])).values()];
    });
}

function signatureOf({ name, parameters }: Pick<Member, 'name' | 'parameters'>): string {
  return `${name}/${parameters.length}`;
}
