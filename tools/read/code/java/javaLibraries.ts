import type { Borrowings } from '../SourceModel.js';

/** The types of `java.lang`, which need no import, and those of the packages that are often imported whole. */
const USUAL: ReadonlyMap<string, RegExp> = new Map([
  [
    'java.lang',
    /^(Object|String(Builder|Buffer)?|CharSequence|Integer|Long|Short|Byte|Double|Float|Boolean|Character|Number|Void|Math|System|Runtime|Process|Thread|Runnable|Comparable|Cloneable|Iterable|AutoCloseable|Enum|Record|Class|Throwable|(Assertion)?Error|(Runtime|Illegal\w+|\w*OutOfBounds|NullPointer|NumberFormat|Arithmetic|Interrupted|ClassCast|CloneNotSupported|UnsupportedOperation)?Exception)$/,
  ],
  [
    'java.util',
    /^((Array|Linked|Priority|Tree|Enum|Sorted|Navigable|Abstract)?(Hash)?(List|Set|Map|Queue|Deque)|Collections?|Arrays|Objects|Stack|Vector|Hashtable|Entry|(List)?Iterator|Comparator|Optional|Random|Scanner|Date|Calendar|Locale|Properties|UUID|Timer(Task)?|Observer|Observable|Event(Object|Listener)|StringJoiner|(InputMismatch|NoSuchElement)Exception)$/,
  ],
  [
    'java.io',
    /^(File|Console|Serializable|Closeable|\w*(Reader|Writer|Stream)|(IO|EOF|FileNotFound)Exception)$/,
  ],
]);

const PUBLISHER = /^(javax?|javafx|jakarta|jdk|lombok|org|com|net|io)\./;

/** Which of the names that a file uses are a library's. `packages` are the program's own. */
export function borrowingsOf(
  names: readonly string[],
  imports: readonly string[],
  packages: ReadonlySet<string>,
): Borrowings {
  const rootOf = (full: string): string => full.split('.').slice(0, 2).join('.');
  const ours = new Set(Array.from(packages, rootOf));
  const foreign = imports.filter((full) => PUBLISHER.test(full) && !ours.has(rootOf(full)));
  const whole = foreign.filter((full) => full.endsWith('.*')).map((full) => full.slice(0, -'.*'.length));
  const usual = [...USUAL].filter(([name]) => name === 'java.lang' || whole.includes(name));
  const isSure = (name: string): boolean =>
    foreign.some((full) => full.endsWith(`.${name}`)) || usual.some(([, known]) => known.test(name));
  const isOpen = whole.some((name) => !USUAL.has(name));
  const isPossible = (name: string): boolean =>
    isOpen || [...USUAL.values()].some((known) => known.test(name));
  const capitalised = names.filter((name) => /^\p{Lu}/u.test(name));
  return { sure: capitalised.filter(isSure), possible: capitalised.filter(isPossible) };
}
