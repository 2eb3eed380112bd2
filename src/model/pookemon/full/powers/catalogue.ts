import { FIRST_POWERS, type FirstPowerName } from '../../powers/first/firstPowers.js';
import { OTHER_POWERS, type OtherPowerName } from '../../powers/others/otherPowers.js';
import type { Power } from '../../powers/Power.js';

export type PowerName = FirstPowerName | OtherPowerName;

/** The order of the subject's list. A seed deals the powers in it, so it never changes: a new one goes last. */
const ORDER: readonly PowerName[] = [
  'resistance',
  'war-fervour',
  'fear',
  'berserk',
  'intimidation',
  'full-heal',
  'simple-heal',
  'area-heal',
  'lasting-heal',
  'poisoning',
  'kamikaze',
  'ether-affinity',
  'lead-affinity',
  'protection',
  'immunity',
  'deja-vu',
  'block',
  'usurpation',
  'regeneration',
  'necromancy',
  'territory-extension',
  'manipulation',
  'cheat',
  'confusion',
];

const ALL = [...FIRST_POWERS, ...OTHER_POWERS];
const POWERS = new Map<string, Power>(ALL.map((power) => [power.name, power]));

/** Their names in files and in `--powers`. */
export const POWER_NAMES: readonly PowerName[] = [...new Set([...ORDER, ...ALL.map(({ name }) => name)])];

export function isPowerName(name: string): name is PowerName {
  return POWERS.has(name);
}

export function powerNamed(name: string): Power {
  const power = POWERS.get(name);
  if (power === undefined) throw new RangeError(`No power is named "${name}"`);
  return power;
}
