import type { ScreenMessages } from '../screen/ScreenMessages.js';

/** What has a key, and a button that names that key. */
export type Shortcut = keyof ScreenMessages['buttons'];

export const SHORTCUTS: ReadonlyMap<string, Shortcut> = new Map([
  ['p', 'pause'],
  ['m', 'sound'],
  ['l', 'learn'],
  ['b', 'rewind'],
  ['n', 'frame'],
  ['t', 'slow'],
]);
