import { posix } from 'node:path';
import type { Code } from '../../read/project/codeIn.js';
import type { SourceType } from '../../read/code/SourceModel.js';
import type { DrawnBox, DrawnDiagram } from '../../read/drawn/Drawn.js';
import { Family } from './Family.js';
import { signatureOf } from './memberGaps.js';
import { isNear } from '../../read/drawn/notation.js';

/** A test by its name or its package, or the "12 classes" that a generated overview gathers in one box. */
const IGNORED = /(^|\.)(Test\p{Lu}[^.]*$|[tT]ests?\.)|Tests?$|^\d+ /u;

/** What each box stands for: a type of the code, one of a library, a test, or nothing. */
export class Identities {
  /** The one box in which each drawn type is compared. */
  public readonly homes = new Map<SourceType, DrawnBox>();

  /** The boxes whose name the code does not know. */
  public readonly strays: readonly DrawnBox[];
  private readonly libraries: readonly DrawnBox[];
  private readonly types = new Map<DrawnBox, SourceType>();

  public constructor(diagram: DrawnDiagram, { model, tests }: Code) {
    const { files, types } = model;
    const namesakes = diagram.boxes
      .flatMap((box) => types.filter(({ name }) => name === box.name).map((type) => ({ box, type })))
      .map(({ box, type }) => ({ box, type, score: likeness(box, new Family(type, model), diagram) }))
      .sort((left, right) => right.score - left.score);
    for (const { box, type } of namesakes) if (!this.homes.has(type)) this.identify(box, type);
    for (const { box, type } of namesakes) this.identify(box, type);

    const isIgnored = ({ name, path }: DrawnBox): boolean =>
      IGNORED.test(name) || IGNORED.test(path) || tests.some((test) => posix.parse(test).name === name);
    const unknown = diagram.boxes.filter((box) => !this.types.has(box) && !isIgnored(box));
    // The name of a variable is no library's type.
    this.libraries = unknown.filter(
      ({ name }) => /^\p{Lu}/u.test(name) && files.some(({ names }) => names.includes(name)),
    );
    this.strays = unknown.filter((box) => !this.libraries.includes(box));
    for (const box of this.strays) {
      // A slip in an arrow may be meant for a type that has its box already.
      const type = types.find(
        (one) => isNear(one.name, box.name) && (box.kind === null || !this.homes.has(one)),
      );
      if (type) this.identify(box, type);
    }
  }

  public typeOf(box: DrawnBox): SourceType | undefined {
    return this.types.get(box);
  }

  /** `null` for a box whose arrows are not compared: an invented type is told once. */
  public nameOf(box: DrawnBox): string | null {
    return this.typeOf(box)?.name ?? (this.libraries.includes(box) ? box.name : null);
  }

  private identify(box: DrawnBox, type: SourceType): void {
    if (this.types.has(box)) return;
    this.types.set(box, type);
    if (!this.homes.has(type)) this.homes.set(type, box);
  }
}

/** Two types may bear one name: what tells them apart is the words of their packages, members, parents and parts. */
function likeness(box: DrawnBox, family: Family, { arrows }: DrawnDiagram): number {
  const { type, ancestors } = family;
  const wordsOf = (...texts: string[]): Set<string> => new Set(texts.join(' ').match(/[\p{L}\d_]+/gu));
  const leaving = arrows.filter(({ from }) => from === box).map(({ name, to }) => `${name} ${to.name}`);
  const members = box.members.map(({ text }) => text);
  const drawn = wordsOf(box.path, box.kind?.replace(' ', '_') ?? '', ...members, ...leaving);
  const coded = wordsOf(
    `${type.package ?? ''} ${posix.dirname(type.file)} ${type.kind.replace('data', 'class').replace(' ', '_')}`,
    ...type.literals,
    ...type.members.map((member) => signatureOf(member, type)),
    ...[...ancestors, ...family.heldTypes()].map(({ name }) => name),
  );
  const shared = [...drawn].filter((word) => coded.has(word) && word !== type.name);
  // A parent counts once more: its name may also be a word of the namesake's signatures.
  const parents = arrows.filter(
    ({ kind, from, to }) =>
      kind === 'parent' && from === box && ancestors.some(({ name }) => name === to.name),
  );
  return shared.length + parents.length - coded.size / 1000;
}
