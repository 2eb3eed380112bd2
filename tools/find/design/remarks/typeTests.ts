import type { SourceType } from '../../../read/code/SourceModel.js';
import type { Deed } from '../code/Deed.js';
import type { Program } from '../code/Program.js';
import { isText } from '../code/Shape.js';
import type { Value } from '../code/Value.js';
import { type Sighting, sightingOf } from './Remark.js';

const ERROR = /(Error|Exception)$/;
const NAME_OF_KIND = /^(m?_)?(type|kind|nom|name|classe?|race|cat[eé]gor(y|ie)|[eé]l[eé]ment|sorte?)/i;

/** Code that asks what an object is, where the object could have been asked to act. */
export function typeTests(program: Program): Sighting[] {
  return program.methods
    .filter(({ routine }) => !['equals', 'clone', 'compareTo'].includes(routine.name))
    .flatMap(({ deeds }) => deeds)
    .flatMap((deed) => {
      const tested = testedBy(deed, program);
      return tested === null ? [] : [sightingOf(deed, tested)];
    });
}

function testedBy({ kind, value, other }: Deed, program: Program): string | null {
  const { hierarchy } = program;
  const target = other.shape.type;
  if (kind === 'is') return target !== null && !isError(target, program) ? target.name : null;
  if (kind === 'cast') {
    const isDown = target !== null && target !== value.shape.type && hierarchy.isA(target, value.shape.type);
    return isDown && value.name !== 'clone' ? target.name : null;
  }
  if (kind !== 'same' && kind !== 'equal') return null;
  if ([value, other].some(isClassOfObject)) return 'getClass()';
  const [text, subject] = other.origin === 'text' ? [other, value] : [value, other];
  return text.origin === 'text' && text.name !== '' && tellsKind(subject, text.name, program)
    ? `"${text.name}"`
    : null;
}

function isClassOfObject(value: Value | null): boolean {
  if (value === null) return false;
  const isAsked = value.name === 'getClass' || (value.origin === 'field' && value.name === 'constructor');
  return isAsked || (/^(get(Simple)?Name|name)$/.test(value.name) && isClassOfObject(value.of));
}

/** A string of one of the project's objects, which stands for its class. A union of literals is an enum, and is fine. */
function tellsKind({ origin, declared, shape, of, name }: Value, text: string, program: Program): boolean {
  const owner = of?.shape.type ?? null;
  if (owner === null || declared === null || !isText(shape) || !['field', 'call'].includes(origin))
    return false;
  const namesSubclass = program.hierarchy
    .below(owner)
    .some((type) => type.name.toLowerCase() === text.toLowerCase());
  return namesSubclass || NAME_OF_KIND.test(name.replace(/^get/, ''));
}

/** To tell errors apart by their class is how they are caught. */
function isError(type: SourceType, program: Program): boolean {
  return [type, ...program.hierarchy.above(type)].some((one) =>
    ERROR.test(program.members.bodyOf(one)?.base ?? ''),
  );
}
