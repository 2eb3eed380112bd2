import { itemAt } from '../../../../model/core/lists.js';
import type { Seat } from '../../../../model/core/Seat.js';
import { HERO_SLOT, type Target } from '../../../../model/hearthstone/Target.js';

/** What the board writes beside a thing, and what a player types to name it. The letters suit both languages. */
export const LABELS = { ally: 'a', enemy: 'e', enemyHero: 'h', ownHero: 'm', power: 'p' } as const;

/** `a1` is the first minion of the seat that looks, `e1` the first of the other. */
export function labelOf({ seat, slot }: Target, viewer: Seat): string {
  if (slot === HERO_SLOT) return seat === viewer ? LABELS.ownHero : LABELS.enemyHero;
  return `${seat === viewer ? LABELS.ally : LABELS.enemy}${slot + 1}`;
}

/** The labels of these targets, with neighbours joined: `h`, `e1…e4`. */
export function labelRuns(targets: readonly Target[], viewer: Seat): string[] {
  const hasNeighbour = ({ seat, slot }: Target, step: number): boolean =>
    slot !== HERO_SLOT && targets.some((other) => other.seat === seat && other.slot === slot + step);
  const firsts = targets.filter((target) => !hasNeighbour(target, -1));
  const lasts = targets.filter((target) => !hasNeighbour(target, 1));
  return firsts.map((first, run) => {
    const last = itemAt(lasts, run);
    return last === first ? labelOf(first, viewer) : `${labelOf(first, viewer)}…${labelOf(last, viewer)}`;
  });
}
