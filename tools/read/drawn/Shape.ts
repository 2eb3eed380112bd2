import type { TypeKind } from '../code/SourceModel.js';
import { oneLine } from '../oneLine.js';
import type { DrawnBox, DrawnMember } from './Drawn.js';
import type { Declaration } from './syntax/parseDeclaration.js';
import { plainText } from './text/plainText.js';

/** A note, a package, an actor or a diamond is `other`: arrows may lead to it, and it is no class. */
export type ShapeSort = 'box' | 'circle' | 'other';

/** Something that a diagram draws, which each line that names it may add to. */
export class Shape implements DrawnBox {
  public name: string;
  public kind: TypeKind | null = null;
  public isUnclosed = false;
  public isHidden = false;
  public readonly members: DrawnMember[] = [];
  public readonly marks: string[] = [];

  public constructor(
    public readonly path: string,
    public readonly code: string,
    public line: number,
    public sort: ShapeSort,
  ) {
    this.name = nameIn(code);
  }

  public get isCircle(): boolean {
    return this.sort === 'circle';
  }

  public declare({ keyword, label, code, marks }: Declaration, line: number): void {
    if (this.kind === null) this.line = line;
    if (label !== code) this.name = nameIn(label) || this.name;
    this.marks.push(...marks);
    this.kind = kindOf(keyword, [...this.marks, ...(label.match(STEREOTYPE) ?? [])].join(' '));
  }

  /** A file with two diagrams may draw a class in both. */
  public add(member: DrawnMember): void {
    const isSame = (other: DrawnMember): boolean => lookOf(other) === lookOf(member);
    if (!this.members.some(isSame)) this.members.push(member);
  }
}

/** Two lines that look the same are one member. */
export function lookOf({ visibility, isStatic, text }: DrawnMember): string {
  return [visibility, isStatic, text].join();
}

const STEREOTYPE = /<<.*?>>|«.*?»|\{\w+\}/g;

/** `game.Deck<T>`, `Game$Deck` and `<<abstract>>\nDeck` are all `Deck`. */
function nameIn(label: string): string {
  const lines = plainText(label.replace(STEREOTYPE, '')).split('\n').map(oneLine);
  const [first = ''] = lines.filter((line) => line !== '');
  return first
    .replace(/^(?:abstract class|abstract|interface|enum|class) /i, '')
    .replace(/ ?[<(].*/, '')
    .replace(/^.*(?:\.|::|(?<=[\p{L}\d])\$(?=\p{Lu}))/u, '');
}

function kindOf(keyword: string, marks: string): TypeKind {
  const words = `${keyword} ${marks.replace(/\$\S+/g, '')}`;
  if (/\b(interface|protocol)\b/i.test(words)) return 'interface';
  if (/(?<!\p{L})[eé]num([eé]ration)?\b/iu.test(words)) return 'enum';
  return /\babstra(ct|ite?)\b/i.test(words) ? 'abstract class' : 'class';
}
