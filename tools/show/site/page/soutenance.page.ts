// The keys and clicks of every page of the site.
import type { IndexEntry } from '../IndexEntry.js';
import { ClassFinder } from './ClassFinder.js';
import { aimAt, pan, shrink, toggleEnlarged } from './diagrams.js';
import { rememberSpot, returnToSpot } from './spot.js';
import { Stepper } from './Stepper.js';

/** The site's builder writes it above this script. */
declare const CLASSES: readonly IndexEntry[];

type Keys = Readonly<Record<string, (isHeld: boolean) => boolean>>;

const stepper = new Stepper();
const finder = new ClassFinder(CLASSES);
let isAimed = false;
let lastKey = '';

function followAddress(): void {
  isAimed = aimAt(decodeURIComponent(location.hash.slice(1)));
  returnToSpot();
}

function press(selector: string): boolean {
  const target = document.querySelector<HTMLElement>(selector);
  target?.click();
  return target !== null;
}

/** A key that is held down stops at the last step, rather than running on through the pages. */
function move(by: number, isHeld: boolean): boolean {
  if (document.querySelector('.arrows') === null) return false;
  shrink();
  return stepper.move(by) || isHeld || press(`a[rel="${by > 0 ? 'next' : 'prev'}"]`);
}

/** A Z enlarges at once. If the next letter shows that it began a name, that is taken back. */
function search(letter: string): boolean {
  const isName = /^z$/i.test(lastKey) && finder.hasNameFrom(lastKey + letter);
  if (isName) toggleEnlarged();
  return finder.open(isName ? lastKey + letter : letter);
}

/** Each says whether it had anything to do; if not, the key is the browser's. */
const REMOTE: Keys = { PageDown: (isHeld) => move(1, isHeld), PageUp: (isHeld) => move(-1, isHeld) };
const KEYBOARD: Keys = {
  ...REMOTE,
  ArrowRight: (isHeld) => pan(1, 0) || move(1, isHeld),
  ArrowLeft: (isHeld) => pan(-1, 0) || move(-1, isHeld),
  ArrowDown: () => pan(0, 1),
  ArrowUp: () => pan(0, -1),
  Home: () => stepper.show(0),
  End: () => stepper.showLast(),
  // The search enlarged this diagram, and not the reader, who only wants to go back.
  Escape: (isHeld) => isHeld || (!isAimed && shrink()) || press('[data-back]'),
  z: () => toggleEnlarged(),
  Z: () => toggleEnlarged(),
  '/': () => finder.open(''),
};

const isGame = document.querySelector('main#content') === null;
addEventListener('keydown', (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || finder.isOpen) return;
  const action = (isGame ? REMOTE : KEYBOARD)[event.key];
  const startsName = !isGame && /^[a-yà-öø-ÿ]$/i.test(event.key);
  if (startsName ? search(event.key) : action?.(event.repeat)) event.preventDefault();
  lastKey = event.key;
});

addEventListener('click', ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest('a')) rememberSpot();
  if (target.closest('[data-back]')) history.back();
  if (target.closest('[data-find]')) finder.open('');
  if (target.closest('[data-enlarge]')) toggleEnlarged(target.closest('figure') ?? undefined);
});

addEventListener('hashchange', followAddress);
followAddress();
