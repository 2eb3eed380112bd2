import type { Element } from '@xmldom/xmldom';
import type { DrawnBox, DrawnDiagram, DrawnMember, Line } from '../../../read/drawn/Drawn.js';
import { groupBy } from '../../../read/groupBy.js';
import { type Html, markup } from '../../markdown/Html.js';
import type { Mark } from '../Section.js';
import { SafeSvg, inside, numberOf } from './SafeSvg.js';

/** The shape that marks a box, a member or an arrow, and the corner where its number stands. */
type Target = Readonly<{ shape: Html; x: number; y: number }>;

/** A team's diagram as they drew it, with each finding on the box, the line or the arrow that it is about. */
export class MarkedPicture {
  private readonly figure: SafeSvg;
  private readonly entities: readonly Element[];
  private readonly links: readonly Element[];

  public constructor(
    svg: string,
    /** Those that PlantUML drew it from. */
    private readonly lines: readonly Line[],
    private readonly diagram: DrawnDiagram,
  ) {
    this.figure = new SafeSvg(svg);
    this.entities = this.figure.groups('entity');
    this.links = this.figure.groups('link');
  }

  /** Findings that share a target share a mark, which has the colour and the number of the gravest. */
  public html(marks: readonly Mark[]): Html {
    const placed = marks.flatMap((mark) => {
      const target = this.targetOf(mark);
      return target ? [{ mark, target }] : [];
    });
    const drawn = Array.from(groupBy(placed, ({ target }) => target.shape.markup).values()).flatMap(
      (same) => {
        const [first] = same;
        if (first === undefined) return [];
        const { mark, target } = first;
        const numbers = same.map((one) => one.mark.number).join(' ');
        const label = `${mark.number}${same.length > 1 ? '+' : ''}`;
        const badge = markup`<g class="badge" transform="translate(${target.x} ${target.y})"><rect x="-17" y="-8" width="34" height="16" rx="8"></rect><text y="4">${label}</text></g>`;
        return markup`<a class="mark ${mark.tone}" href="#D${mark.number}" data-findings="${numbers}">${target.shape}${badge}</a>`;
      },
    );
    return this.figure.html(drawn.reverse());
  }

  private targetOf({ finding }: Mark): Target | undefined {
    const { line, text } = finding.diagram ?? {};
    const { arrows, boxes } = this.diagram;
    const arrow = arrows.find((one) => one.line === line && one.text === text);
    if (arrow)
      return this.arrowTarget(arrow.line, [arrow.from.box, arrow.to.box]) ?? this.boxTarget(arrow.from.box);
    const holds = (member: DrawnMember): boolean =>
      member.line === line && text?.endsWith(member.text) === true;
    const owner = boxes.find(({ members }) => members.some(holds));
    const member = owner?.members.find(holds);
    if (owner && member) return this.memberTarget(owner, member) ?? this.boxTarget(owner);
    const there = boxes.filter((box) => box.line === line);
    const box = there.find(({ name, path }) => text === name || text === path) ?? there[0];
    return box && this.boxTarget(box);
  }

  /** In the names that PlantUML gives to its boxes, any other sign is a dot. */
  private entityOf({ path, line }: DrawnBox): Element | undefined {
    const lettersOf = (name: string | null): string => name?.replace(/[^A-Za-z0-9]/g, '') ?? '';
    return (
      this.entities.find(
        (entity) => lettersOf(entity.getAttribute('data-qualified-name')) === lettersOf(path),
      ) ?? this.entities.find((entity) => this.lineOf(entity) === line)
    );
  }

  private lineOf(group: Element): number | undefined {
    return this.lines[numberOf(group, 'data-source-line') - 1]?.line;
  }

  private frameOf(box: DrawnBox): Readonly<Record<'x' | 'y' | 'width' | 'height', number>> | undefined {
    const entity = this.entityOf(box);
    const [frame] = entity ? inside(entity, 'rect') : [];
    return (
      frame && {
        x: numberOf(frame, 'x'),
        y: numberOf(frame, 'y'),
        width: numberOf(frame, 'width'),
        height: numberOf(frame, 'height'),
      }
    );
  }

  private boxTarget(box: DrawnBox): Target | undefined {
    const frame = this.frameOf(box);
    if (frame === undefined) return undefined;
    const { x, y, width, height } = frame;
    return {
      shape: markup`<rect class="frame" x="${x}" y="${y}" width="${width}" height="${height}"></rect>`,
      x: x + 10,
      y: y - 6,
    };
  }

  /** Markup may cut a line into several texts, at one height. */
  private memberTarget(box: DrawnBox, member: DrawnMember): Target | undefined {
    const entity = this.entityOf(box);
    const frame = this.frameOf(box);
    if (entity === undefined || frame === undefined) return undefined;
    const tight = (text: string): string => text.replace(/\s/g, '');
    const rows = Array.from(
      groupBy(inside(entity, 'text'), (text) => numberOf(text, 'y')),
      ([y, texts]) => ({
        y,
        words: tight(texts.map(({ textContent }) => textContent ?? '').join('')),
      }),
    );
    const shortestFirst = rows
      .filter(({ y }) => y > numberOf(inside(entity, 'line')[0], 'y1'))
      .sort((left, right) => left.words.length - right.words.length);
    const row = [member.text, member.name]
      .map((text) => shortestFirst.find(({ words }) => words.includes(tight(text))))
      .find(Boolean);
    if (row === undefined) return undefined;
    const shape = markup`<rect class="row" x="${frame.x}" y="${row.y - 12}" width="${frame.width}" height="16"></rect>`;
    return { shape, x: frame.x + frame.width + 15, y: row.y - 4 };
  }

  /** The arrow of an `extends` has no line of its own, and is known by its ends. */
  private arrowTarget(line: number, boxes: readonly DrawnBox[]): Target | undefined {
    const ids = boxes.map((box) => this.entityOf(box)?.getAttribute('id'));
    const joins = (link: Element): boolean =>
      ids.every(
        (id) => id === link.getAttribute('data-entity-1') || id === link.getAttribute('data-entity-2'),
      );
    const joining = this.links.filter(joins);
    const link = joining.find((one) => this.lineOf(one) === line) ?? joining[0];
    const path = link && inside(link, 'path')[0]?.getAttribute('d');
    if (!path) return undefined;
    const [x = 0, y = 0] = middleOf(path);
    return { shape: markup`<path class="arrow" d="${path}"></path>`, x, y };
  }
}

/** Of a chain of Bézier curves, each of which starts where the one before ends. */
function middleOf(path: string): number[] {
  const points = Array.from(path.matchAll(/(-?[\d.]+),(-?[\d.]+)/g), ([, x, y]) => [Number(x), Number(y)]);
  const start = 3 * Math.floor((points.length - 1) / 6);
  const curve = points.slice(start, start + 4);
  const weights = curve.length === 4 ? [1 / 8, 3 / 8, 3 / 8, 1 / 8] : curve.map(() => 1 / curve.length);
  return [0, 1].map((axis) =>
    Math.round(curve.reduce((sum, point, at) => sum + (point[axis] ?? 0) * (weights[at] ?? 0), 0)),
  );
}
