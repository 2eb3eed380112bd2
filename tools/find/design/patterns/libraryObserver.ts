import type { SourceType } from '../../../read/code/SourceModel.js';
import { deedsIn } from '../code/Deed.js';
import type { Program } from '../code/Program.js';
import { isSelf } from '../code/Value.js';
import { spotsOf } from '../Spot.js';
import { cast, type Showing } from './PatternCheck.js';

const SUBJECT = /(^|\.)(Observable|EventEmitter|EventTarget|PropertyChangeSupport)\b/;
const NOTIFIES = /^(notifyObservers|emit|dispatchEvent|firePropertyChange)$/;
const SIGNS_UP = /^(addObserver|on|addListener|addEventListener|addPropertyChangeListener)$/;

/** A subject that leaves its list of observers to the library of Java or of Node. */
export function libraryObserver(subject: SourceType, program: Program): Showing | null {
  const inherits = SUBJECT.test(program.members.bodyOf(subject)?.base ?? '');
  const notice = deedsIn(program.methodsOf(subject), 'call').find(({ value: { name, declared, of } }) => {
    const isOnSubject = isSelf(of) ? inherits : SUBJECT.test(of?.shape.name ?? '');
    return declared === null && isOnSubject && NOTIFIES.test(name);
  });
  if (notice === undefined) return null;
  const signUps = deedsIn(program.methods, 'call').filter(
    ({ value }) => SIGNS_UP.test(value.name) && value.of?.shape.type === subject && !isSelf(value.of),
  );
  const observers = signUps.map(({ value, by }) => value.parts.at(-1)?.shape.type ?? by.owner);
  return {
    participants: [...cast('ConcreteSubject', [subject]), ...cast('ConcreteObserver', observers)],
    proofs: spotsOf([signUps[0], notice]),
    missing: [],
    isEvident: true,
  };
}
