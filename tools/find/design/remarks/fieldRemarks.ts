import { changesOf } from '../code/changesOf.js';
import { type Deed, deedsIn, isBuilding, type Method } from '../code/Deed.js';
import { ADDS, REMOVES } from '../code/libraryCalls.js';
import type { Program } from '../code/Program.js';
import { type Declared, isSelf, type Value } from '../code/Value.js';
import { fieldSighting, type Sighting, sightingOf } from './Remark.js';

/** Tools, which hold nothing of the game. */
const HARMLESS = /^(Scanner|Random|SecureRandom|Logger)$/;
const FROZEN = /^(of|copyOf|unmodifiable\w+|freeze|empty\w+)$/;
const READ_ONLY = /^(readonly |Readonly|Iterable)/;

/** A static field that changes is a global variable. `final` does not stop a list, or an object, from changing. */
export function mutableStatics(program: Program): Sighting[] {
  const isChanged = (field: Declared): boolean => {
    const changes = [
      ...changesOf(field, program),
      ...program.callsOn(field).filter((call) => mutates(call, program)),
    ];
    const late = changes.filter(({ by }) => !runsOnLoading(by, program));
    // A private count that numbers the objects as they are built is how courses teach `static`.
    const numbers =
      field.member.visibility === 'private' &&
      late.every(({ kind, by }) => kind === 'count' && isBuilding(by));
    return late.length > 0 && !numbers;
  };
  const isOwnInstance = ({ owner, shape }: Declared): boolean =>
    shape.depth === 0 &&
    [owner, ...program.members.around(owner)].some((type) => program.hierarchy.isA(type, shape.type));
  const isOpen = ({ member }: Declared): boolean => member.visibility === 'public' && !member.isReadonly;
  return fieldsIn(program)
    .filter((field) => field.member.isStatic && !HARMLESS.test(field.shape.name))
    .filter((field) => isOpen(field) || (!isOwnInstance(field) && isChanged(field)))
    .map(fieldSighting);
}

export function publicFields(program: Program): Sighting[] {
  return fieldsIn(program)
    .filter(({ member }) => member.visibility === 'public' && !member.isStatic && !member.isReadonly)
    .filter(({ shape }) => shape.name !== 'Function')
    .map(fieldSighting);
}

/** Whoever is given the object's own list can change it behind its back. */
export function exposedCollections(program: Program): Sighting[] {
  const isInner = (field: Declared | null): boolean =>
    field !== null &&
    field.shape.depth > 0 &&
    !READ_ONLY.test(field.member.type) &&
    !program.writesTo(field).some(({ other }) => isFrozen(other));
  const returned = deedsIn(program.methods, 'return').filter(({ value, by }) => {
    const { visibility = 'private', type = '' } = by.declared?.member ?? {};
    const isOffered = (visibility === 'public' || visibility === 'package') && !READ_ONLY.test(type);
    return (
      isOffered && value.origin === 'field' && value.declared?.owner === by.owner && isInner(value.declared)
    );
  });
  const open = fieldsIn(program).filter(
    (field) =>
      field.member.visibility === 'public' &&
      field.member.isReadonly &&
      !field.member.isStatic &&
      isInner(field),
  );
  return [...returned.map((deed) => sightingOf(deed)), ...open.map(fieldSighting)];
}

/** A static initializer, or a private helper that only those call. */
function runsOnLoading(method: Method, program: Program): boolean {
  const isLoader = ({ routine }: Method): boolean => routine.kind === 'initializer' && routine.isStatic;
  const isHelper = method.declared?.member.visibility === 'private' && method.routine.kind === 'method';
  const callers = isHelper ? program.callsTo(method.declared).map(({ by }) => by) : [];
  return isLoader(method) || (callers.length > 0 && callers.every(isLoader));
}

function fieldsIn(program: Program): Declared[] {
  return program.hierarchy.types
    .filter(({ kind }) => kind.endsWith('class'))
    .flatMap((type) => program.members.fieldsOf(type));
}

/** The method called changes a field of its object. */
function mutates({ value }: Deed, program: Program): boolean {
  const deeds = program.codeOf(value.declared)?.deeds ?? [];
  return deeds.some(({ kind, value: target }) => {
    const isEdit =
      kind === 'call' &&
      (target.of?.shape.depth ?? 0) > 0 &&
      (ADDS.test(target.name) || REMOVES.test(target.name));
    const changed = isEdit ? target.of : kind === 'assign' || kind === 'count' ? target : null;
    return changed?.origin === 'field' && isSelf(changed.of);
  });
}

function isFrozen({ origin, name }: Value): boolean {
  return (origin === 'call' || origin === 'view') && FROZEN.test(name);
}
