import { reachable } from '../../../read/code/reachable.js';
import type { DrawnBox, DrawnDiagram } from '../../../read/drawn/Drawn.js';
import { type Connection, connectionsOf, type Range, rangeAlong } from './Connection.js';
import type { Claim } from './DrawingRule.js';
import type { Lexicon } from './Lexicon.js';

type Link = Extract<Claim, { kind: 'link' }>;

/** A student's class diagram, read for what it says of the game and not for how it says it. */
export class Sketch {
  public constructor(
    private readonly diagram: DrawnDiagram,
    private readonly lexicon: Lexicon,
  ) {}

  /** The classes whose names stand for nothing that the course knows, and which inherit from nothing. */
  public get strangers(): string[] {
    return this.diagram.boxes.filter((box) => this.isStranger(box)).map(({ name }) => name);
  }

  public bearsOut(claim: Claim): boolean {
    const boxes = this.boxesOf(claim.from);
    switch (claim.kind) {
      case 'class':
        return boxes.length > 0;
      case 'abstract':
        return boxes.some(({ kind }) => kind === 'interface' || kind === 'abstract class');
      case 'member':
        return boxes.some((box) => this.namesIn(box).some((name) => this.lexicon.mentions(name, claim.to)));
      case 'parent':
        return boxes.some((box) => this.inherits(box, claim.to));
      case 'no-parent':
        return !boxes.some((box) => this.inherits(box, claim.to));
      case 'children':
        return this.diagram.boxes.filter((box) => this.inherits(box, claim.from)).length >= claim.count;
      case 'no-link':
        return !boxes.flatMap((box) => this.arrowsFrom(box)).some(({ to }) => this.is(to, claim.to));
      case 'link':
        return boxes.some((box) => this.isLinked(box, claim));
    }
  }

  private isStranger(box: DrawnBox): boolean {
    return this.lexicon.notionOf(box.name) === undefined && this.lineOf(box).length === 1;
  }

  private isLinked(box: DrawnBox, link: Link): boolean {
    const ranges = this.waysFrom(box, link).map((way) => this.rangeFor(way, link));
    // Two arrows of one, such as a first and a second player, say as much as one arrow of two.
    const together = ranges.reduce((sum, { min, max }) => ({ min: sum.min + min, max: sum.max + max }), {
      min: 0,
      max: 0,
    });
    const fits = ({ min, max }: Range): boolean => (link.min ?? min) === min && (link.max ?? max) === max;
    const asksNoBound = link.min === null && link.max === null;
    return ranges.length > 0 && (asksNoBound || [...ranges, together].some(fits));
  }

  /** A pile that serves as a deck and as a hand cannot bear the hand's limit, which is then taken on trust. */
  private rangeFor(way: readonly Connection[], { via, max }: Link): Range {
    const range = rangeAlong(way);
    const isShared = via !== null && way.length > 1 && !this.lexicon.mentions(way[0]?.to.name ?? '', via);
    return isShared && range.max === Infinity ? { ...range, max: max ?? Infinity } : range;
  }

  /** A hand may be a role, or a class of its own, or a role that leads to a class such as a pile. */
  private waysFrom(box: DrawnBox, { to, via }: Link): Connection[][] {
    const isNamed = (arrow: Connection): boolean =>
      via === null || [...arrow.names, arrow.to.name].some((name) => this.lexicon.mentions(name, via));
    const first = this.arrowsFrom(box).filter(isNamed);
    const direct = first.filter((arrow) => this.is(arrow.to, to)).map((arrow) => [arrow]);
    if (direct.length > 0) return direct;
    if (via !== null) return first.flatMap((arrow) => this.waysOn([arrow], box, to));
    // With no role to follow, one class of the student's own may stand between, as a computer before its strategy.
    return first
      .filter((arrow) => this.isStranger(arrow.to))
      .flatMap((arrow) => this.waysOn([arrow], box, to))
      .filter((way) => way.length === 2);
  }

  /** A field may hold slots, which hold the cards. */
  private waysOn(way: readonly Connection[], start: DrawnBox, to: string): Connection[][] {
    const met = [start, ...way.map((arrow) => arrow.to)];
    const next = this.arrowsFrom(met.at(-1) ?? start).filter((arrow) => !met.includes(arrow.to));
    const ends = next.filter((arrow) => this.is(arrow.to, to)).map((arrow) => [...way, arrow]);
    return ends.length > 0 || way.length > 1
      ? ends
      : next.flatMap((arrow) => this.waysOn([...way, arrow], start, to));
  }

  /** Those that it inherits too. */
  private arrowsFrom(box: DrawnBox): Connection[] {
    const line = this.lineOf(box);
    return this.diagram.arrows.flatMap(connectionsOf).filter(({ from }) => line.includes(from));
  }

  private namesIn(box: DrawnBox): string[] {
    const members = this.lineOf(box).flatMap((each) => each.members);
    return [...members.map(({ name }) => name), ...this.arrowsFrom(box).flatMap(({ names }) => names)];
  }

  private inherits(box: DrawnBox, notion: string): boolean {
    return this.lineOf(box).some((other) => other !== box && this.is(other, notion));
  }

  /** The box, then its ancestors. */
  private lineOf(box: DrawnBox): DrawnBox[] {
    const parentsOf = (child: DrawnBox): DrawnBox[] =>
      this.diagram.arrows
        .filter(({ kind, from }) => kind === 'parent' && from.box === child)
        .map(({ to }) => to.box);
    return [...reachable([box], parentsOf)];
  }

  /** `AttackPhase` mentions a phase, but is only one kind among several. A lone heir stands for its parent. */
  private is(box: DrawnBox, notion: string): boolean {
    const [first, ...parents] = this.lineOf(box).filter(({ name }) => this.lexicon.notionOf(name) === notion);
    const heirsOf = (parent: DrawnBox): number =>
      this.diagram.arrows.filter(({ kind, to }) => kind === 'parent' && to.box === parent).length;
    return first === box && parents.every((parent) => heirsOf(parent) === 1);
  }

  /** An interface `Board` may leave its arrows to the `AbstractBoard` that implements it. */
  private boxesOf(notion: string): DrawnBox[] {
    return this.diagram.boxes.filter(({ name }) => this.lexicon.notionOf(name) === notion);
  }
}
