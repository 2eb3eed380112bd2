import type { Power } from '../../src/model/pookemon/powers/Power.js';
import { ShellPower } from './ShellPower.js';

/** The power Carapace. */
export function createShellPower(): Power {
  return new ShellPower();
}
