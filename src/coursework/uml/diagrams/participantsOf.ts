import type { SourceType } from '../../source/SourceModel.js';
import type { Scope } from '../Scope.js';
import { islandOf } from './bridges.js';
import { Excerpt } from './Excerpt.js';

/** The scope's own participants in a pattern, and the shared ones. */
export function participantsOf({ own, shared, model }: Scope, pattern: string): SourceType[] {
  const known = [...own, ...shared];
  const participants = known.filter(({ roles }) => roles.some((role) => role.pattern === pattern));
  if (pattern !== 'MVC') return participants;

  // Turn-based and real-time games have different shared controllers and views: keep those tied to this game.
  const { relations } = new Excerpt(model, participants).joined(['use'], known);
  return participants.filter(({ id }) => {
    const island = islandOf(id, relations);
    return own.some((type) => island.has(type.id));
  });
}
