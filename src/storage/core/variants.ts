import type { GameTypes } from '../../model/core/GameTypes.js';
import type { Setup } from '../../model/core/Setup.js';
import type { GameProfile } from './GameProfile.js';

type Conflict = readonly [string, string];

/** Two of these variants that contradict each other, if any do. */
export function conflictIn(rules: readonly string[], { conflicts }: GameProfile): Conflict | undefined {
  return conflicts.find((pair) => pair.every((variant) => rules.includes(variant)));
}

/** A variant that the setup needs, and one of its own that contradicts it. */
export function impliedConflict(setup: Setup<GameTypes>, profile: GameProfile): Conflict | undefined {
  for (const implied of profile.impliedRules?.(setup) ?? []) {
    const rival = setup.rules.find((variant) => conflictIn([implied, variant], profile));
    if (rival !== undefined) return [implied, rival];
  }
  return undefined;
}

/** The setup with the variants that it needs in place of their rivals, all in the game's order. */
export function withImpliedRules(setup: Setup<GameTypes>, profile: GameProfile): Setup<GameTypes> {
  const implied = profile.impliedRules?.(setup) ?? [];
  const kept = setup.rules.filter((variant) => !conflictIn([...implied, variant], profile));
  return { ...setup, rules: profile.variants.filter((variant) => [...implied, ...kept].includes(variant)) };
}
