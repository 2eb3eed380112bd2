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
    return this.show(this.current + by);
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

  private followAddress(): void {
    if (location.hash === '#0') this.showLast();
    else if (!this.show(Number(location.hash.slice(1)) - 1)) this.show(this.current);
  }
}
