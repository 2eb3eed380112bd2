const LINES_ABOVE_THE_LIT_ONE = 5;

/** Shows one step of the recorded turn at a time. The address names it, so that Back returns to the same one. */
export class Stepper {
  private readonly steps = [...document.querySelectorAll<HTMLElement>('[data-step]')];
  private readonly marks = [...document.querySelectorAll('.timeline a')];
  private current = 0;

  public constructor() {
    addEventListener('hashchange', () => {
      this.followAddress();
    });
    this.followAddress();
  }

  /** False if there is no step that way, as on any other page. */
  public move(by: number): boolean {
    return this.show(this.current + by);
  }

  public show(index: number): boolean {
    const shown = this.steps[index];
    if (shown === undefined) return false;
    this.current = index;
    for (const step of this.steps) step.hidden = step !== shown;
    for (const [position, mark] of this.marks.entries())
      mark.ariaCurrent = position === index ? 'step' : null;
    history.replaceState(null, '', `#${index + 1}`);

    const lines = [...shown.querySelectorAll<HTMLElement>('.lines > div')];
    const top = lines[lines.findIndex((line) => line.classList.contains('lit')) - LINES_ABOVE_THE_LIT_ONE];
    top?.parentElement?.scrollTo(0, top.offsetTop);
    return true;
  }

  public showLast(): boolean {
    return this.show(this.steps.length - 1);
  }

  private followAddress(): void {
    if (!this.show(Number(location.hash.slice(1)) - 1)) this.show(this.current);
  }
}
