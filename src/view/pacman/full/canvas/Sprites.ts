import type { BonusType } from '../../../../model/pacman/bonus/BonusType.js';
import { COMPASS, type Direction } from '../../../../model/pacman/maze/Direction.js';
import type { Point } from '../../../../model/pacman/maze/geometry.js';
import { COLOURS } from '../screen/palette.js';
import { shapeOfText } from './font.js';
import { FRUIT, type Stroke } from '../../canvas/fruit.js';

const RADIUS = 6.5;
const DOME = 'M-7 7V0A7 7 0 0 1 7 0V7';

/** A ghost's hem ripples between two shapes. */
const HEMS = [
  'L4.4 4.4L2.4 7H1V4.4H-1V7H-2.4L-4.4 4.4Z',
  'V5.4L5.2 7.2L2.6 4.4L0 7.2L-2.6 4.4L-5.2 7.2L-7 5.4Z',
] as const;
const SCARED_EYES = 'M-3-2.5h2v2h-2ZM1-2.5h2v2h-2Z';
const SCARED_MOUTH = 'M-5 3.2L-3.3 1.8L-1.7 3.2L0 1.8L1.7 3.2L3.3 1.8L5 3.2';

/** Draws each thing of the game around a point, in the arcade screen's pixels. */
export class Sprites {
  public constructor(public readonly pen: CanvasRenderingContext2D) {}

  /** `mouth` goes from 0, shut, to 1, when nothing is left of him. */
  public pacMan({ x, y }: Point, direction: Direction, mouth: number, radius = RADIUS): void {
    const { pen } = this;
    const { dx, dy } = COMPASS[direction];
    const facing = Math.atan2(dy, dx);
    const gap = Math.PI * mouth;
    const hinge = radius * 0.4 * Math.max(0, 1 - 2 * mouth);
    pen.fillStyle = COLOURS.pacMan;
    pen.beginPath();
    pen.moveTo(x - dx * hinge, y - dy * hinge);
    pen.arc(x, y, radius, facing + gap, facing + 2 * Math.PI - gap);
    pen.fill();
  }

  /** The spark that ends a death. */
  public burst(centre: Point, radius: number): void {
    const rays = Array.from({ length: 10 }, (_, ray) => {
      const x = radius * Math.cos((ray * Math.PI) / 5);
      const y = radius * Math.sin((ray * Math.PI) / 5);
      return `M${x / 2} ${y / 2}L${x} ${y}`;
    });
    this.paint(centre, [[COLOURS.pacMan, rays.join(''), 0.8]]);
  }

  public ghost(centre: Point, colour: string, direction: Direction, frame: number): void {
    this.paint(centre, [this.body(colour, frame)]);
    this.eyes(centre, direction);
  }

  public scaredGhost(centre: Point, isWhite: boolean, frame: number): void {
    const [body, face] = isWhite ? [COLOURS.text, COLOURS.alarm] : [COLOURS.frightened, COLOURS.dot];
    this.paint(centre, [this.body(body, frame), [face, SCARED_EYES], [face, SCARED_MOUTH, 0.9]]);
  }

  public eyes({ x, y }: Point, direction: Direction): void {
    const { dx, dy } = COMPASS[direction];
    for (const side of [-3, 3]) {
      const eye = { x: x + side + dx, y: y - 1.5 + 1.2 * dy };
      this.disc(eye, 'white', 2.1, 2.6);
      this.disc({ x: eye.x + dx, y: eye.y + 1.4 * dy }, COLOURS.frightened, 1.2);
    }
  }

  public dot({ x, y }: Point): void {
    this.pen.fillStyle = COLOURS.dot;
    this.pen.fillRect(x - 1, y - 1, 2, 2);
  }

  public energizer(centre: Point): void {
    this.disc(centre, COLOURS.dot, 4);
  }

  public fruit(centre: Point, type: BonusType): void {
    this.paint(centre, FRUIT[type]);
  }

  /** `anchor` is the part of the text that lies left of the point: 0 to start there, 1 to end there. */
  public text({ x, y }: Point, text: string, colour: string, anchor = 0.5, size = 1): void {
    const { pen } = this;
    const { shape, width, height } = shapeOfText(text);
    pen.save();
    pen.transform(size, 0, 0, size, x - anchor * width * size, y - (height * size) / 2);
    pen.fillStyle = colour;
    pen.fill(shape);
    pen.restore();
  }

  /** What a ghost or a fruit was worth. */
  public points(centre: Point, value: number, colour: string = COLOURS.points): void {
    this.text(centre, String(value), colour, 0.5, 0.7);
  }

  public paint({ x, y }: Point, strokes: readonly Stroke[]): void {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.lineCap = pen.lineJoin = 'round';
    for (const [colour, path, lineWidth] of strokes) {
      pen.fillStyle = pen.strokeStyle = colour;
      pen.lineWidth = lineWidth ?? 1;
      if (lineWidth === undefined) pen.fill(new Path2D(path));
      else pen.stroke(new Path2D(path));
    }
    pen.restore();
  }

  private body(colour: string, frame: number): Stroke {
    return [colour, DOME + HEMS[frame % 16 < 8 ? 0 : 1]];
  }

  private disc({ x, y }: Point, colour: string, width: number, height = width): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.ellipse(x, y, width, height, 0, 0, 2 * Math.PI);
    this.pen.fill();
  }
}
