// Enlarging a diagram, and moving about in it. Without a script, its classes are still links.
const STRIDE = 120;

export function enlarged(): Element | null {
  return document.querySelector('.enlarged');
}

/** Gives a diagram the whole screen, or takes it back: by default, the one in focus or else the one in sight. */
export function toggleEnlarged(figure = enlarged() ?? figureInSight()): boolean {
  if (figure === undefined) return false;
  if (figure.classList.toggle('enlarged')) figure.scrollTo((figure.scrollWidth - figure.clientWidth) / 2, 0);
  else figure.scrollIntoView({ block: 'nearest' });
  return true;
}

export function shrink(): boolean {
  return enlarged() !== null && toggleEnlarged();
}

/** False if no diagram is enlarged. */
export function pan(right: number, down: number): boolean {
  enlarged()?.scrollBy(right * STRIDE, down * STRIDE);
  return enlarged() !== null;
}

/** Shows a class at a size to read, with the focus on it. False if the page does not draw it. */
export function aimAt(typeId: string): boolean {
  const box = document.querySelector<SVGElement>(`[data-type="${CSS.escape(typeId)}"]`);
  if (box === null) return false;
  box.closest('figure')?.classList.add('enlarged');
  box.focus();
  const isTall = box.getBoundingClientRect().height > innerHeight * 0.9;
  box.scrollIntoView({ block: isTall ? 'start' : 'center', inline: 'center' });
  return true;
}

function figureInSight(): Element | undefined {
  const heightInSight = (figure: Element): number => {
    const { top, bottom } = figure.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  const figures = [...document.querySelectorAll('.diagram')].filter((figure) => heightInSight(figure) > 0);
  figures.sort((first, second) => heightInSight(second) - heightInSight(first));
  return figures.find((figure) => figure.matches(':focus-within, :has([data-lit].link)')) ?? figures[0];
}
