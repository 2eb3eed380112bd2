export type Point = Readonly<{ x: number; y: number }>;

/** A canvas that is drawn on in the game's own units, and stays sharp at whatever size the page gives it. */
export class Surface {
  public readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  public readonly pen: CanvasRenderingContext2D;

  public constructor(
    public readonly width: number,
    public readonly height: number,
  ) {
    const pen = this.canvas.getContext('2d');
    if (pen === null) throw new Error('This browser cannot draw on a canvas');
    this.pen = pen;
    this.canvas.style.aspectRatio = `${width} / ${height}`;
  }

  /** A picture that is drawn once, off the screen, and then copied as often as needed. */
  public static picture(
    width: number,
    height: number,
    scale: number,
    draw: (pen: CanvasRenderingContext2D) => void,
  ): HTMLCanvasElement {
    const surface = new Surface(width, height);
    draw(surface.clear(scale));
    return surface.canvas;
  }

  /** The screen's pixels to one of the game's units. The page's style sheet must set the canvas's width. */
  public get scale(): number {
    return (this.canvas.clientWidth * window.devicePixelRatio) / this.width || 1;
  }

  /** Starts a frame: an empty canvas, and a pen that counts in the game's units. */
  public clear(scale: number = this.scale): CanvasRenderingContext2D {
    const { canvas, pen } = this;
    const width = Math.ceil(this.width * scale);
    const height = Math.ceil(this.height * scale);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.setTransform(width / this.width, 0, 0, height / this.height, 0, 0);
    pen.clearRect(0, 0, this.width, this.height);
    return pen;
  }

  /** Where the pointer is, in the game's units. */
  public pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return { x: ((clientX - left) * this.width) / width, y: ((clientY - top) * this.height) / height };
  }
}
