import { withAncestors } from '../../read/code/relations.js';
import type { SourceType } from '../../read/code/SourceModel.js';
import { layerOf, type Scope } from '../Scope.js';
import { islandOf } from '../bridges.js';
import { Excerpt } from '../Excerpt.js';

/** The scope's own participants in a pattern, and the shared ones. */
export function participantsOf(scope: Scope, pattern: string): SourceType[] {
  const { own, known, model } = scope;
  const participants = [...own, ...sharedOfItsKind(scope)].filter(({ roles }) =>
    roles.some((role) => role.pattern === pattern),
  );
  if (pattern !== 'MVC') return participants;

  // Turn-based and real-time games have different shared controllers and views: keep those tied to this game.
  const { relations } = new Excerpt(model, participants).joined(['use'], known);
  return participants.filter(({ id }) => {
    const island = islandOf(id, relations);
    return own.some((type) => island.has(type.id));
  });
}

/** A turn-based game runs through no real-time class, and a real-time one through no match or journal of turns. */
function sharedOfItsKind({ own, shared, model }: Scope): SourceType[] {
  const ids = new Set(own.map(({ id }) => id));
  const neighbours = model.relations.filter(({ from }) => ids.has(from)).map(({ to }) => to);
  const used = withAncestors([...ids, ...neighbours], model.relations);
  const isRealTime = ({ file }: SourceType): boolean => file.includes('/realtime/');
  const playsInRealTime = shared.some((type) => used.has(type.id) && isRealTime(type));
  return shared.filter(
    (type) =>
      used.has(type.id) ||
      ['patterns', 'app'].includes(layerOf(type.file)) ||
      isRealTime(type) === playsInRealTime,
  );
}
