// A `PowerUse` takes positions, and a move gives a name, or `null` for "no more".
import type { PowerUse } from '../../powers/PowerUse.js';
import type { Answer } from '../Move.js';
import type { PookemonRefusal } from '../PookemonRefusal.js';

/** The answers accepted now, "no more" first. A power that asks nothing takes that one alone. */
export function optionsOf(use: PowerUse): Answer[] {
  const names = use.candidates().map(({ pokemon }) => pokemon.name);
  return use.question === null || use.canStop() ? [null, ...names] : names;
}

export function refusalOf(answer: Answer, use: PowerUse): PookemonRefusal | null {
  if (answer === null) return use.question === null || use.canStop() ? null : { kind: 'must-pick' };
  return positionOf(answer, use) === -1 ? { kind: 'wrong-pick', name: answer } : null;
}

export function positionOf(name: string, use: PowerUse): number {
  return use.candidates().findIndex(({ pokemon }) => pokemon.name === name);
}
