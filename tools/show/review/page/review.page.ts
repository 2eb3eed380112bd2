// The script of a review's pages. Without it they can still be read, and their links followed.
import { Viewer } from './Viewer.js';

const viewers = new Map<Element, Viewer>();
for (const figure of document.querySelectorAll('.viewer')) {
  const canvas = figure.querySelector<HTMLElement>('.canvas');
  const svg = figure.querySelector('svg');
  if (canvas && svg) viewers.set(figure, new Viewer(canvas, svg));
}

function unfold(element: Element | null): void {
  element?.closest('details')?.setAttribute('open', '');
}

/** Lights a finding in the list, and its mark on the picture. */
function choose(finding: string): void {
  for (const chosen of document.querySelectorAll('.chosen')) chosen.classList.remove('chosen');
  const item = document.getElementById(`D${finding}`);
  unfold(item);
  item?.classList.add('chosen');
  item?.scrollIntoView({ block: 'nearest' });
  for (const viewer of viewers.values()) viewer.show(finding);
}

/** A mark that several findings share leads to each in turn. */
function nextOf(mark: Element): string {
  const findings = mark.getAttribute('data-findings')?.split(' ') ?? [];
  const present = findings.indexOf(document.querySelector('li.chosen')?.id.slice(1) ?? '');
  return findings[(present + 1) % findings.length] ?? '';
}

let pressedAt = { x: 0, y: 0 };
document.addEventListener('pointerdown', ({ x, y }) => {
  pressedAt = { x, y };
});

document.addEventListener('click', (event) => {
  const target = event.target instanceof Element ? event.target.closest('a, button') : null;
  if (target === null) return;
  const viewer = viewers.get(target.closest('.viewer') ?? target);
  const isDrag = event.detail > 0 && Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > 5;
  const href = target.getAttribute('href') ?? '';
  if (viewer && (isDrag || target.matches('.mark'))) event.preventDefault();
  if (viewer && isDrag) return;
  if (target.matches('.mark')) choose(nextOf(target));
  else if (target.matches('[data-finding]')) choose(target.getAttribute('data-finding') ?? '');
  else if (target.matches('[data-zoom]')) viewer?.obey(target.getAttribute('data-zoom') ?? '');
  else if (target.matches('[data-back]')) history.back();
  else if (href.startsWith('#F')) {
    if (document.fullscreenElement) void document.exitFullscreen();
    unfold(document.getElementById(href.slice(1)));
  }
});

addEventListener('hashchange', () => {
  document.querySelector('[data-back]')?.toggleAttribute('hidden', !location.hash.startsWith('#F'));
});
