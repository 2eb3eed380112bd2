const STEP = 1.5;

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
      this.zoomTo(this.scale * (event.deltaY < 0 ? 1.15 : 1 / 1.15));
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
    if (this.scale < 0.8) this.zoomTo(0.9);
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

  /** What is in the middle of the frame stays there. */
  private zoomTo(scale: number): void {
    const { canvas, svg } = this;
    const across = (canvas.scrollLeft + canvas.clientWidth / 2) / canvas.scrollWidth;
    const down = (canvas.scrollTop + canvas.clientHeight / 2) / canvas.scrollHeight;
    const { width, height } = svg.viewBox.baseVal;
    svg.style.cssText = `width: ${width * scale}px; height: ${height * scale}px; max-width: none`;
    canvas.scrollTo(
      across * canvas.scrollWidth - canvas.clientWidth / 2,
      down * canvas.scrollHeight - canvas.clientHeight / 2,
    );
  }
}
