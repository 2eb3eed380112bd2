// Where the reader was on a page is kept in its entry of the history, for when they come back.
import { enlarged } from './diagrams.js';

/** `focus` and `figure` are positions among the page's elements. */
type Spot = Readonly<{ focus: number; figure: number; left: number; top: number }>;

const elements = [...document.querySelectorAll<HTMLElement | SVGElement>('main :is(a, summary, figure)')];

export function rememberSpot(): void {
  const [focus, figure] = [document.activeElement, enlarged()].map((sought) =>
    elements.findIndex((element) => element === sought),
  );
  history.replaceState({ focus, figure, left: enlarged()?.scrollLeft, top: enlarged()?.scrollTop }, '');
}

export function returnToSpot(): void {
  const entry: Readonly<{ state: Spot | null }> = history;
  const { state } = entry;
  if (state === null) return;
  elements[state.figure]?.classList.add('enlarged');
  elements[state.focus]?.focus({ preventScroll: true });
  enlarged()?.scrollTo(state.left, state.top);
}
