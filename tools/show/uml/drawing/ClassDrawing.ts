import { groupBy } from '../../../read/groupBy.js';
import type { Relation, TypeId } from '../../../read/code/SourceModel.js';
import type { Drawing } from '../Diagram.js';
import { Aliases } from './Aliases.js';
import { arrowLine, briefLabel, fullLabel, type Arrow } from './arrowLine.js';
import { typesOf, type Box } from './Box.js';
import { boxLines } from './boxLines.js';
import { escapedName, indented, plantUml } from './plantUml.js';

const STYLE = [
  'set separator none',
  'hide circle',
  'hide empty members',
  'skinparam classAttributeIconSize 0',
  'skinparam classFontStyle bold',
  'skinparam classStereotypeFontSize 15',
  'skinparam classBorderThickness 1',
  'skinparam packageBorderColor #888888',
];

/** Between two boxes of a row. On paper, room is dearer. */
const GAP = { screen: 40, paper: 16 };

type Direction = 'top to bottom' | 'left to right';

/** Writes boxes, and the relations between them, as a PlantUML class diagram. What to show is decided elsewhere. */
export class ClassDrawing {
  private readonly aliases = new Aliases();
  private readonly aliasByType = new Map<TypeId, string>();

  public constructor(
    private readonly title: string,
    private readonly boxes: readonly Box[],
    private readonly medium: keyof typeof GAP = 'screen',
  ) {
    for (const box of boxes) for (const { id } of typesOf(box)) this.aliasByType.set(id, this.aliasOf(box));
  }

  /** One arrow for each relation. */
  public inFull(relations: readonly Relation[]): Drawing {
    const arrows = this.arrows(relations);
    const lines = arrows.map((arrow) => labelled(arrowLine(arrow), fullLabel(arrow.relation)));
    return this.drawing(lines, 'left to right');
  }

  /** Arrows that would look the same are one, with the names of all their fields. */
  public inBrief(relations: readonly Relation[], direction: Direction): Drawing {
    const lines = [...groupBy(this.arrows(relations), arrowLine)].map(([line, alike]) =>
      labelled(line, [...new Set(alike.flatMap(({ relation }) => briefLabel(relation)))]),
    );
    return this.drawing(lines, direction);
  }

  private arrows(relations: readonly Relation[]): Arrow[] {
    return relations.flatMap((relation) => {
      const from = this.aliasByType.get(relation.from);
      const to = this.aliasByType.get(relation.to);
      const isInsideCrowd = from === to && relation.from !== relation.to;
      return from && to && !isInsideCrowd ? [{ from, to, relation }] : [];
    });
  }

  private drawing(arrows: readonly string[], direction: Direction): Drawing {
    const entries = this.boxes.map((box) => [this.aliasOf(box), typesOf(box).map(({ id }) => id)] as const);
    const layout = [
      `skinparam nodesep ${GAP[this.medium]}`,
      'skinparam ranksep 36',
      `${direction} direction`,
    ];
    return {
      text: plantUml(this.title, [...STYLE, ...layout, ...this.contents(), ...arrows]),
      boxes: Object.fromEntries(entries),
    };
  }

  /** Packages stand side by side, under their full names. */
  private contents(): string[] {
    return [...groupBy(this.boxes, ({ folders }) => folders.join('.'))].flatMap(([name, boxes]) => {
      const lines = boxes.flatMap((box) => boxLines(box, this.aliasOf(box)));
      if (name === '') return lines;
      const alias = this.aliases.of(`package ${name}`);
      return [`package "${escapedName(name)}" as ${alias} {`, ...indented(lines), '}'];
    });
  }

  private aliasOf({ type, crowd }: Box): string {
    return this.aliases.of(type.id, crowd ? `${type.name} and others` : type.name);
  }
}

function labelled(line: string, label: readonly string[]): string {
  return label.length === 0 ? line : `${line} : ${label.join('\\n')}`;
}
