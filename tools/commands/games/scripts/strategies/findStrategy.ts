import { types } from 'node:util';
import type { Situation } from '../../../../../src/model/core/GameStrategy.js';
import type { GameTypes } from '../../../../../src/model/core/GameTypes.js';
import { isContainer } from '../../../../../src/model/core/plainData.js';
import type { Mistake } from './StrategyFault.js';

/** A student's strategy. Nothing has checked its types, so its answer may be anything. */
export type OwnStrategy = Readonly<{ decide: (situation: Situation<GameTypes>) => unknown }>;

/** The strategy among a file's exports: the default one, or else the only one. A class is instantiated. */
export function findStrategy(exported: unknown): OwnStrategy | Mistake {
  const exports = isContainer(exported) && !canDecide(exported) ? exported : { default: exported };
  const names = Object.keys(exports);
  const deciders = names.filter((name) => looksLikeStrategy(exports[name]));
  if ('default' in exports) return instanceOf(exports.default);
  if (deciders.length > 1) return { kind: 'several-strategies', names: deciders };
  return instanceOf(exports[deciders[0] ?? names[0] ?? '']);
}

/** A field such as `decide = () => …` is not on the prototype: only the text of its class shows it. */
function looksLikeStrategy(value: unknown): boolean {
  return (
    canDecide(value) ||
    canDecide(prototypeOf(value)) ||
    (isClass(value) && /\bdecide = /.test(value.toString()))
  );
}

function instanceOf(candidate: unknown): OwnStrategy | Mistake {
  const strategy = isClass(candidate) ? new candidate() : candidate;
  if (!canDecide(strategy)) return { kind: 'no-strategy' };
  return types.isAsyncFunction(strategy.decide) ? { kind: 'asynchronous' } : strategy;
}

function canDecide(value: unknown): value is OwnStrategy {
  return isContainer(value) && typeof value.decide === 'function';
}

function isClass(value: unknown): value is new () => unknown {
  return (
    typeof value === 'function' && (value.toString().startsWith('class') || canDecide(prototypeOf(value)))
  );
}

function prototypeOf(value: unknown): unknown {
  return typeof value === 'function' ? value.prototype : undefined;
}
