import type { Point } from '../../../model/pacman/maze/geometry.js';

/** One frame being drawn: shapes in the pixels of the maze, and figures for the line above it. */
export class Picture {
  private readonly figures: string[] = [];

  /** An actor's point is the pixel just before the middle of its corridor. */
  public constructor(public readonly pen: CanvasRenderingContext2D) {
    pen.translate(1, 1);
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
  }

  public get heading(): string {
    return this.figures.join(' · ');
  }

  public addFigure(figure: string): void {
    this.figures.push(figure);
  }

  public disc({ x, y }: Point, colour: string, radius: number): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fill();
  }

  public square({ x, y }: Point, colour: string, side: number): void {
    this.pen.fillStyle = colour;
    this.pen.fillRect(x - side / 2, y - side / 2, side, side);
  }

  /** `path` is written as in SVG, around that point. It is filled, unless it has a line width. */
  public shape({ x, y }: Point, colour: string, path: string, lineWidth?: number): void {
    const pen = this.pen;
    pen.save();
    pen.translate(x, y);
    pen.fillStyle = colour;
    pen.strokeStyle = colour;
    pen.lineWidth = lineWidth ?? 1;
    if (lineWidth === undefined) pen.fill(new Path2D(path));
    else pen.stroke(new Path2D(path));
    pen.restore();
  }
}
