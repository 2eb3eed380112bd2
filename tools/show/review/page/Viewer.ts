const STEP = 1.5;
const LEGIBLE = 0.9;

type Point = Readonly<{ x: number; y: number }>;

/** A picture in its frame: it zooms, follows a drag, and shows a mark at a size to read. */
export class Viewer {
  public constructor(
    private readonly canvas: HTMLElement,
    private readonly svg: SVGSVGElement,
  ) {
    canvas.addEventListener('pointermove', (event) => {
      if (event.buttons === 1 && event.pointerType === 'mouse')
        canvas.scrollBy(-event.movementX, -event.movementY);
    });
    canvas.addEventListener('dragstart', (event) => {
      event.preventDefault();
    });
    canvas.addEventListener('wheel', (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomTo(this.scale * STEP ** (-Math.sign(event.deltaY) / 3), event);
    });
    canvas.addEventListener('dblclick', (event) => {
      this.zoomTo(Math.max(LEGIBLE, this.scale * STEP), event);
    });
  }

  public obey(action: string): void {
    if (action === 'in') this.zoomTo(this.scale * STEP);
    else if (action === 'out') this.zoomTo(this.scale / STEP);
    else if (action === 'fit') this.svg.removeAttribute('style');
    else if (document.fullscreenElement) void document.exitFullscreen();
    else void (this.canvas.closest('.beside') ?? this.canvas.closest('figure'))?.requestFullscreen();
  }

  public show(finding: string): void {
    const mark = this.svg.querySelector(`[data-findings~="${finding}"]`);
    if (mark === null) return;
    mark.classList.add('chosen');
    if (this.scale < LEGIBLE) this.zoomTo(LEGIBLE);
    const frame = this.canvas.getBoundingClientRect();
    const badge = mark.lastElementChild?.getBoundingClientRect() ?? frame;
    const shape = mark.getBoundingClientRect();
    const fits = shape.width < frame.width && shape.height < frame.height;
    const { left, top, width, height } = fits ? shape : badge;
    this.canvas.scrollBy(
      left + width / 2 - frame.left - frame.width / 2,
      top + height / 2 - frame.top - frame.height / 2,
    );
  }

  private get scale(): number {
    return this.svg.getScreenCTM()?.a ?? 1;
  }

  private get middle(): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** What is under the pivot stays there. */
  private zoomTo(scale: number, pivot: Point = this.middle): void {
    const { svg } = this;
    const onPicture = new DOMPoint(pivot.x, pivot.y).matrixTransform(svg.getScreenCTM()?.inverse());
    const { width, height } = svg.viewBox.baseVal;
    svg.style.cssText = `width: ${width * scale}px; height: ${height * scale}px`;
    const onScreen = onPicture.matrixTransform(svg.getScreenCTM() ?? undefined);
    this.canvas.scrollBy(onScreen.x - pivot.x, onScreen.y - pivot.y);
  }
}
