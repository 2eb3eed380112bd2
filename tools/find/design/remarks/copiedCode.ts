import { phrasesIn } from '../../../read/code/bodies/Phrase.js';
import type { SourceType } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import type { Method } from '../code/Deed.js';
import type { Program } from '../code/Program.js';
import { type Spot, spotOf } from '../Spot.js';
import type { Remark } from './Remark.js';

/** A piece of code that may be a copy: a method, or all the methods of a subclass. */
type Piece = Readonly<{
  spot: Spot;
  subject: string;
  name: string;
  owner: SourceType | null;
  runs: ReadonlySet<string>;
}>;

/** In phrases, of which a line has about seven. */
const SMALLEST = 40;
const RUN = 6;
const LIKENESS = 0.8;

/** Past this share of texts, it is a table of messages, which looks like its translation. */
const MOST_TEXT = 0.15;

/** A run that so many originals share is an idiom of the project, and finds no copy. */
const MOST_SHARERS = 20;

/** Subclasses, and then methods, that are the same but for their values and the names of their variables. */
export function copiedCode(program: Program): Remark[] {
  const subclasses = program.hierarchy.types.filter((type) => program.hierarchy.above(type).length > 0);
  const families = groupBy(subclasses, (type) => program.hierarchy.above(type)[0]);
  const classes = [...families.values()].flatMap((family) =>
    copiesAmong(family.flatMap((type) => pieceOf(program.methodsOf(type).filter(isWork), type, ''))),
  );
  const copied = new Set(classes.flat().map(({ owner }) => owner));
  const methods = program.methods.filter((method) => isWork(method) && !copied.has(method.owner));
  const pieces = methods.flatMap((method) => pieceOf([method], spotOf(method), method.routine.name));
  return [...classes, ...copiesAmong(pieces)].flatMap(([first, ...others]): Remark[] => {
    if (first === undefined) return [];
    const [subject = '', ...names] = [first, ...others].map((piece) =>
      [piece.subject, piece.name].filter(Boolean).join('.'),
    );
    return [{ kind: 'copied-code', ...first.spot, subject, names, also: others.map(({ spot }) => spot) }];
  });
}

/** Constructors, `equals` and `hashCode` look alike in any program. */
function isWork({ routine }: Method): boolean {
  return routine.kind === 'method' && !['equals', 'hashCode'].includes(routine.name);
}

function pieceOf(methods: readonly Method[], { file, line }: Spot, name: string): Piece[] {
  const phrases = methods
    .flatMap(({ routine }) => phrasesIn(routine.body))
    .filter(({ kind }) => kind !== 'nothing');
  const words = phrases.map((one) =>
    ['call', 'group', 'assign'].includes(one.kind) ? one.kind + one.name : one.kind,
  );
  const runs = new Set(words.slice(RUN - 1).map((_, start) => words.slice(start, start + RUN).join()));
  const owner = methods[0]?.owner ?? null;
  // A table that says one thing many times has few different runs.
  const isLarge = phrases.length >= SMALLEST && runs.size >= SMALLEST / 2;
  const isWording = phrases.filter(({ kind }) => kind === 'text').length > MOST_TEXT * phrases.length;
  return isLarge && !isWording
    ? [{ spot: { file, line }, subject: owner?.name ?? '', name, owner, runs }]
    : [];
}

/** Each piece is compared only with the originals that share a run with it, so the time grows as the code does. */
function copiesAmong(pieces: readonly Piece[]): Piece[][] {
  const groups = new Map<Piece, Piece[]>();
  const originals = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const shared = groupBy(
      [...piece.runs].flatMap((run) => originals.get(run) ?? []),
      (original) => original,
    );
    const [original] =
      [...shared].find(
        ([other, { length }]) => length >= LIKENESS * Math.max(other.runs.size, piece.runs.size),
      ) ?? [];
    if (original) {
      groups.get(original)?.push(piece);
      continue;
    }
    groups.set(piece, [piece]);
    for (const run of piece.runs)
      originals.set(run, [...(originals.get(run) ?? []), piece].slice(-MOST_SHARERS));
  }
  return [...groups.values()].filter((group) => group.length > 1);
}
