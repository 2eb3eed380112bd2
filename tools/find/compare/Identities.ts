import { posix } from 'node:path';
import type { Borrowings, SourceType } from '../../read/code/SourceModel.js';
import type { DrawnBox, DrawnDiagram } from '../../read/drawn/Drawn.js';
import { groupBy } from '../../read/groupBy.js';
import type { Code } from '../../read/project/codeIn.js';
import type { Families } from './Families.js';
import { isRenamed, likeness } from './likeness.js';
import { isNear, slips } from './spelling.js';

/** A test by its name or its package, or the "12 classes" that a generated overview gathers in one box. */
const IGNORED = /(^|\.)(Test\p{Lu}[^.]*$|[tT]ests?\.)|Tests?$|^\d+ /u;

/** What each box stands for: a type of the code, one of a library, a test, or nothing. */
export class Identities {
  /** The box in which each drawn type is compared first. */
  public readonly homes = new Map<SourceType, DrawnBox>();
  /** The boxes whose name the code does not know. */
  public readonly strays: readonly DrawnBox[];
  private readonly foreign: ReadonlySet<DrawnBox>;
  private readonly types = new Map<DrawnBox, SourceType>();
  private readonly boxes = new Map<SourceType, DrawnBox[]>();

  public constructor(diagram: DrawnDiagram, code: Code, families: Families) {
    this.identifyNamesakes(diagram, code, families);
    const tests = new Set(code.tests.map((test) => posix.parse(test).name));
    const isIgnored = ({ name, path }: DrawnBox): boolean =>
      IGNORED.test(name) || IGNORED.test(path) || tests.has(name);
    const unknown = diagram.boxes.filter((box) => !this.types.has(box) && !isIgnored(box));
    this.foreign = new Set(unknown.filter((box) => isForeign(box, code)));
    this.strays = unknown.filter((box) => !this.foreign.has(box));
    this.identifyStrays(code.model.types, diagram);
  }

  public typeOf(box: DrawnBox): SourceType | undefined {
    return this.types.get(box);
  }

  public boxesOf(type: SourceType): readonly DrawnBox[] {
    return this.boxes.get(type) ?? [];
  }

  /** The name by which the code calls what a box stands for. */
  public nameOf(box: DrawnBox): string {
    return this.typeOf(box)?.name ?? box.name;
  }

  /** An invented type is told once, and not again for each of its arrows. */
  public exists(box: DrawnBox): boolean {
    return this.types.has(box) || this.foreign.has(box);
  }

  /** A misspelt class is one mistake, wherever the diagram repeats it. */
  public respelt(text: string): string {
    return text.replace(/[\p{L}\d_$]+/gu, (word) => {
      const box = this.strays.find(({ name }) => name === word);
      return box ? this.nameOf(box) : word;
    });
  }

  private identifyNamesakes(diagram: DrawnDiagram, { model }: Code, families: Families): void {
    const byName = groupBy(model.types, ({ name }) => name);
    for (const [name, boxes] of groupBy(diagram.boxes, (box) => box.name)) {
      const pairs = boxes.flatMap((box) => (byName.get(name) ?? []).map((type) => ({ box, type })));
      const scoreOf = (box: DrawnBox, type: SourceType): number =>
        pairs.length > 1 ? likeness(box, families.of(type), diagram) : 0;
      const likeliestFirst = pairs
        .map(({ box, type }) => ({ box, type, score: scoreOf(box, type) }))
        .sort((left, right) => right.score - left.score);
      for (const { box, type } of likeliestFirst) if (!this.homes.has(type)) this.identify(box, type);
      for (const { box, type } of likeliestFirst) this.identify(box, type);
    }
  }

  /** Among `Level1` and `Level2`, a misspelt box is the one that it is nearest to. */
  private identifyStrays(types: readonly SourceType[], { extent }: DrawnDiagram): void {
    const nearestFirst = this.strays
      .flatMap((box) => types.filter(({ name }) => isNear(name, box.name)).map((type) => ({ box, type })))
      .sort((left, right) => slips(left.box.name, left.type.name) - slips(right.box.name, right.type.name));
    // A slip in an arrow may be meant for a type that has its box already.
    for (const { box, type } of nearestFirst)
      if (box.kind === null || !this.homes.has(type)) this.identify(box, type);
    for (const box of extent === 'whole' ? this.strays : []) {
      const type = types.find((one) => !this.homes.has(one) && isRenamed(box, one));
      if (type) this.identify(box, type);
    }
  }

  private identify(box: DrawnBox, type: SourceType): void {
    if (this.types.has(box)) return;
    this.types.set(box, type);
    this.boxes.set(type, [...this.boxesOf(type), box]);
    if (!this.homes.has(type)) this.homes.set(type, box);
  }
}

/** It exists, and cannot be looked into: a library's, or that of a file that does not parse. */
function isForeign({ name, members }: DrawnBox, { model, unreadTypes = [] }: Code): boolean {
  const hasFields = members.some(({ parameters }) => parameters === null);
  const isBorrowed = ({ sure, possible }: Borrowings): boolean =>
    sure.includes(name) || (!hasFields && possible.includes(name));
  return (
    [...unreadTypes, 'Object'].includes(name) || model.files.some(({ borrowings }) => isBorrowed(borrowings))
  );
}
