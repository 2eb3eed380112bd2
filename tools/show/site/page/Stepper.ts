/** The share of the window that one key scrolls. */
const STRIDE = 0.8;

/**
 * Shows one step of a page at a time: of the recorded turn, of a pattern, or one answer among the questions.
 * The address names it, so that Back returns to the same one. `#0` is the last.
 */
export class Stepper {
  private readonly steps = [...document.querySelectorAll<HTMLElement>('[data-step]')];
  private readonly marks = [...document.querySelectorAll('.timeline a')];
  private current = 0;

  public constructor() {
    addEventListener('hashchange', () => {
      this.followAddress();
    });
    for (const [index, step] of this.steps.entries())
      step.addEventListener('toggle', () => step.hasAttribute('open') && this.show(index));
    this.followAddress();
  }

  /** False if there is no step that way, as on a page that has none. */
  public move(by: number): boolean {
    return this.reveal(by) || this.show(this.current + by);
  }

  public show(index: number): boolean {
    const shown = this.steps[index];
    if (shown === undefined) return false;
    this.current = index;
    for (const step of this.steps) {
      if (step instanceof HTMLDetailsElement) step.open = step === shown;
      else step.hidden = step !== shown;
    }
    for (const [position, mark] of this.marks.entries())
      mark.ariaCurrent = position === index ? 'step' : null;
    history.replaceState(history.state, '', `#${index + 1}`);
    shown.scrollIntoView({ block: 'nearest' });
    shown.querySelector('.lit')?.scrollIntoView({ block: 'center' });
    return true;
  }

  public showLast(): boolean {
    return this.show(this.steps.length - 1);
  }

  /** A step that is taller than the window is scrolled through before it is left. */
  private reveal(by: number): boolean {
    const { top = 0, bottom = 0 } = this.steps[this.current]?.getBoundingClientRect() ?? {};
    const stride = innerHeight * STRIDE;
    const before = scrollY;
    if (by > 0 && bottom > innerHeight + 1) scrollBy(0, Math.min(stride, Math.ceil(bottom - innerHeight)));
    if (by < 0 && top < 0) scrollBy(0, -stride);
    return scrollY !== before;
  }

  private followAddress(): void {
    if (location.hash === '#0') this.showLast();
    else if (!this.show(Number(location.hash.slice(1)) - 1)) this.show(this.current);
  }
}
