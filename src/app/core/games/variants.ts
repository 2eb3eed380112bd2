import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Setup } from '../../../model/core/Setup.js';
import type { GameLauncher } from './GameLauncher.js';

type Conflict = readonly [string, string];

/** Two of these variants that contradict each other, if any do. */
export function conflictIn(rules: readonly string[], { conflicts }: GameLauncher): Conflict | undefined {
  return conflicts.find((pair) => pair.every((variant) => rules.includes(variant)));
}

/** A variant that the setup needs, and one of its own that contradicts it. */
export function impliedConflict(setup: Setup<GameTypes>, launcher: GameLauncher): Conflict | undefined {
  for (const implied of launcher.impliedRules?.(setup) ?? []) {
    const rival = setup.rules.find((variant) => conflictIn([implied, variant], launcher));
    if (rival !== undefined) return [implied, rival];
  }
  return undefined;
}

/** The setup with the variants that it needs in place of their rivals, all in the game's order. */
export function withImpliedRules(setup: Setup<GameTypes>, launcher: GameLauncher): Setup<GameTypes> {
  const implied = launcher.impliedRules?.(setup) ?? [];
  const kept = setup.rules.filter((variant) => !conflictIn([...implied, variant], launcher));
  return { ...setup, rules: launcher.variants.filter((variant) => [...implied, ...kept].includes(variant)) };
}
