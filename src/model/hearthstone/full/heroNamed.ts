import type { Hero } from '../heroes/Hero.js';
import type { HeroName } from '../names.js';

export function heroNamed(name: HeroName, heroes: readonly Hero[]): Hero {
  const hero = heroes.find((candidate) => candidate.name === name);
  if (hero === undefined) throw new RangeError(`No hero is named "${name}"`);
  return hero;
}
