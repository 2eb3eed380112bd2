// The keys and clicks of every page of the site.
import { showPane, shrink, toggleEnlarged } from './diagrams.js';
import { Stepper } from './Stepper.js';

const stepper = new Stepper();

/** A key that is held down stops at the last step, rather than running on through the pages. */
function move(by: number, isHeld: boolean): boolean {
  if (stepper.move(by)) return true;
  const link = document.querySelector<HTMLElement>(`a[rel="${by > 0 ? 'next' : 'prev'}"]`);
  if (!isHeld) link?.click();
  return link !== null;
}

/** Each says whether it had anything to do; if not, the key is the browser's. A remote sends the page keys. */
const KEYS: Readonly<Record<string, (isHeld: boolean) => boolean>> = {
  ArrowRight: (isHeld) => move(1, isHeld),
  ArrowLeft: (isHeld) => move(-1, isHeld),
  PageDown: () => stepper.move(1),
  PageUp: () => stepper.move(-1),
  Home: () => stepper.show(0),
  End: () => stepper.showLast(),
  Escape: () => shrink() || showPane(''),
  z: () => toggleEnlarged(),
  Z: () => toggleEnlarged(),
};

addEventListener('keydown', (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (KEYS[event.key]?.(event.repeat)) event.preventDefault();
});

for (const button of document.querySelectorAll('[data-enlarge]'))
  button.addEventListener('click', () => toggleEnlarged(button));

for (const box of document.querySelectorAll<SVGElement>('[data-type]')) {
  box.addEventListener('click', (event) => {
    if (!event.ctrlKey && !event.metaKey && showPane(box.dataset.type ?? '')) event.preventDefault();
  });
}
