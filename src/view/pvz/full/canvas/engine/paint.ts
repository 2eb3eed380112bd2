import type { Figure, Shape } from './Figure.js';

export type Pen = CanvasRenderingContext2D;

/** A shape, where all the joints above it have put it. */
export type Placed = Readonly<{ shape: Shape; matrix: DOMMatrix }>;
export type Bounds = Readonly<{ left: number; top: number; width: number; height: number }>;

const OUTLINE = 2.5;

export function place(figure: Figure, phase: number, matrix: DOMMatrix = new DOMMatrix()): Placed[] {
  if (figure.kind !== 'joint') return [{ shape: figure, matrix }];
  const { x = 0, y = 0, angle = 0, width = 1, height = 1 } = figure.poseAt(phase);
  const moved = matrix.translate(x, y).rotateSelf(angle).scaleSelf(width, height);
  return figure.parts.flatMap((part) => place(part, phase, moved));
}

export function boundsOf(shapes: readonly Placed[]): Bounds {
  const corners = shapes.flatMap(({ shape, matrix }) => {
    const { left, top, width, height } = boxAround(shape.points, shape.thickness / 2 + OUTLINE);
    return [left, left + width].flatMap((x) =>
      [top, top + height].flatMap((y) => [
        matrix.a * x + matrix.c * y + matrix.e,
        matrix.b * x + matrix.d * y + matrix.f,
      ]),
    );
  });
  return boxAround(corners, 1);
}

export function paint(pen: Pen, shapes: readonly Placed[]): void {
  pen.lineJoin = pen.lineCap = 'round';
  for (const { shape, matrix } of shapes) {
    pen.save();
    pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
    trace(pen, shape);
    if (shape.kind === 'line') stroke(pen, shape);
    else fill(pen, shape);
    pen.restore();
  }
}

function boxAround(points: readonly number[], margin: number): Bounds {
  const xs = points.filter((_, index) => index % 2 === 0);
  const ys = points.filter((_, index) => index % 2 === 1);
  const left = Math.min(...xs) - margin;
  const top = Math.min(...ys) - margin;
  return { left, top, width: Math.max(...xs) + margin - left, height: Math.max(...ys) + margin - top };
}

function trace(pen: Pen, { kind, points }: Shape): void {
  const count = points.length / 2;
  const point = (index: number): [number, number] => [
    points[2 * (index % count)] ?? 0,
    points[2 * (index % count) + 1] ?? 0,
  ];
  const midway = (index: number): [number, number] => {
    const [x, y] = point(index);
    const [nextX, nextY] = point(index + 1);
    return [(x + nextX) / 2, (y + nextY) / 2];
  };

  pen.beginPath();
  if (kind === 'oval') {
    const { width, height } = boxAround(points, 0);
    pen.ellipse(...midway(0), width / 2, height / 2, 0, 0, 2 * Math.PI);
  } else if (kind === 'polygon') {
    for (let index = 0; index <= count; index++) pen.lineTo(...point(index));
  } else if (kind === 'blob') {
    pen.moveTo(...midway(0));
    for (let index = 1; index <= count; index++) pen.quadraticCurveTo(...point(index), ...midway(index));
  } else {
    pen.moveTo(...point(0));
    for (let index = 1; index < count - 1; index++)
      pen.quadraticCurveTo(...point(index), ...(index === count - 2 ? point(index + 1) : midway(index)));
    pen.lineTo(...point(count - 1));
  }
}

function isFlat(colour: string): boolean {
  return colour.length > '#rrggbb'.length;
}

function shade(colour: string, light: number): string {
  const channels = [1, 3, 5].map((start) => light * parseInt(colour.slice(start, start + 2), 16));
  return `rgb(${channels.join(' ')})`;
}

function stroke(pen: Pen, { colour, thickness }: Shape): void {
  if (!isFlat(colour)) ink(pen, shade(colour, 0.4), thickness + 2 * OUTLINE - 1);
  ink(pen, colour, thickness);
}

/** The light comes from above, which gives a flat colour its volume. */
function fill(pen: Pen, { colour, points }: Shape): void {
  pen.fillStyle = colour;
  if (!isFlat(colour)) {
    const { top, height } = boxAround(points, 0);
    pen.fillStyle = pen.createLinearGradient(0, top, 0, top + height);
    pen.fillStyle.addColorStop(0, shade(colour, 1.14));
    pen.fillStyle.addColorStop(1, shade(colour, 0.82));
  }
  pen.fill();
  if (!isFlat(colour)) ink(pen, shade(colour, 0.4), OUTLINE);
}

function ink(pen: Pen, colour: string, thickness: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = thickness;
  pen.stroke();
}
